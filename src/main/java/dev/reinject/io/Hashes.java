package dev.reinject.io;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.zip.CRC32;

/** The hashes that reports give. */
public final class Hashes {
  private Hashes() {}

  /** In lower case, as {@code sha256sum} prints it. */
  public static String sha256(ByteBuffer bytes) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      digest.update(bytes);
      return HexFormat.of().formatHex(digest.digest());
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }

  public static String sha256(byte[] bytes) {
    return sha256(ByteBuffer.wrap(bytes));
  }

  /** In upper case, as patchers and ROM lists show it. */
  public static String crc32(ByteBuffer bytes) {
    return Hex.of(crc32Value(bytes), 8);
  }

  /** The CRC32 of a buffer's remaining bytes. */
  public static int crc32Value(ByteBuffer bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return (int) crc.getValue();
  }

  public static int crc32Value(byte[] bytes) {
    return crc32Value(ByteBuffer.wrap(bytes));
  }
}
