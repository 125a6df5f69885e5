/** The cartridge file: addresses, header, checksum, edition. Start at {@code RomFile}. */
package dev.reinject.rom;
