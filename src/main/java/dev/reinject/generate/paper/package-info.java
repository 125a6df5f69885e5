/** The paper's method: WFC on a room's own tiles. Start at {@code PaperMethod}. */
package dev.reinject.generate.paper;
