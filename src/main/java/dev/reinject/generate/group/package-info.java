/** The rooms that must change together, and the space that their levels have in the ROM. */
package dev.reinject.generate.group;
