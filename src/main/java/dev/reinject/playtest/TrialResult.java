package dev.reinject.playtest;

import com.fasterxml.jackson.annotation.JsonIgnore;
import org.jspecify.annotations.Nullable;

/**
 * How a bot's run went, over all its lives.
 *
 * @param damage energy lost to enemies, spikes, heat and liquids
 * @param rooms how many of the trial's rooms it got through
 * @param reason why it did not cross, or null
 */
public record TrialResult(
    boolean crossed,
    int frames,
    int damage,
    int deaths,
    int kills,
    @JsonIgnore int rooms,
    @Nullable String reason) {}
