/** Queues of plain numbers, for searches that are too hot to box them. */
package dev.reinject.queue;
