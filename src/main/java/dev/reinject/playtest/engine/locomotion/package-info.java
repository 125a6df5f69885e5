/** How a hero's body moves, apart from any room's entities. Start at {@code Locomotion}. */
package dev.reinject.playtest.engine.locomotion;
