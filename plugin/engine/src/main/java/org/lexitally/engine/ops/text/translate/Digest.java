package org.lexitally.engine.ops.text.translate;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import org.apache.commons.codec.digest.DigestUtils;

/** The first half of a text's SHA-256, which stands for the text in memory and in the cache. */
record Digest(long high, long low) {

    static Digest of(String text) {
        return read(ByteBuffer.wrap(DigestUtils.sha256(text)));
    }

    static Digest read(ByteBuffer bytes) {
        return new Digest(bytes.getLong(), bytes.getLong());
    }

    String hex() {
        return HexFormat.of().toHexDigits(high) + HexFormat.of().toHexDigits(low);
    }
}
