/**
 * What a seed of the VARIA randomizer chooses: its start and its objectives. Start at {@code
 * VariaStart}.
 */
package dev.reinject.game.varia;
