package dev.reinject.generate.shape.grid;

/**
 * What the user wants of a shape.
 *
 * @param reshaped the share of open space at which the search stops
 * @param openness open space, as a multiple of the original's
 * @param hazards spikes, likewise
 * @param exactJoins whether only pieces that join the room as they joined their source may be used
 */
public record Aims(double reshaped, double openness, double hazards, boolean exactJoins) {}
