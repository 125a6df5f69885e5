/** The random choices that make one try of a tactic differ from the next. */
@NullMarked
package dev.reinject.follow.chance;

import org.jspecify.annotations.NullMarked;
