package dev.reinject.wfc;

/** A rule of {@link TileRules} for the tile at (x, y), to be met only if it can be. */
public record Wish(int x, int y, int rule) {}
