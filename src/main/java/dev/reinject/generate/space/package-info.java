/**
 * The terms that the generator and its measures share: open space, floor and danger, and the grids
 * of bits that hold them. Start at {@link dev.reinject.generate.space.OpenSpace}.
 */
package dev.reinject.generate.space;
