/** Pins, settings and the default method. Start at {@code Generator}. */
package dev.reinject.generate;
