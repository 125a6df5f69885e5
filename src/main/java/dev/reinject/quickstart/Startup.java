package dev.reinject.quickstart;

import dev.reinject.inject.Edit;
import java.util.List;

/**
 * The start-up patches for one image.
 *
 * @param notes what the player should know, a line each
 */
public record Startup(List<Edit> edits, List<String> notes) {}
