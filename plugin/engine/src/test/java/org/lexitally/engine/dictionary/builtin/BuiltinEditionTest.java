package org.lexitally.engine.dictionary.builtin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuiltinEditionTest {

    /** Studies depend on it, so a change goes into a new edition. The sums are of {@code grep -v '^#' | sha256sum}. */
    @ParameterizedTest
    @CsvSource({
        "en, c18a609dd993613f149b03c3bbf33c1f886d5cf2033dfaf364efa78bebc9d64d",
        "nl, 005467f846d05334bd3fe3578092a85ec02b40a3a6f16ff2d573d1296a7e7f27",
        "pt, d3b68536a99399d8ff6939eb101700edb47f2485685c47d5597b1c9a991e3b1a",
        "ro, f454c0bd9776abfd10c268bbba5021f9bbddc2f67c22550168af5f4624111529",
    })
    void editionOneNeverChanges(String language, String sum) throws Exception {
        try (InputStream file = BuiltinDictionary.class.getResourceAsStream("lexitally/1/" + language + ".txt")) {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .forEach(line -> digest.update((line + "\n").getBytes(StandardCharsets.UTF_8)));
            assertThat(HexFormat.of().formatHex(digest.digest())).isEqualTo(sum);
        }
    }

    /** The hash that studies have published. It also holds the reading of the files to what it was at the release. */
    @ParameterizedTest
    @CsvSource({
        "1, be85961fe289a83a97d08be3097ceabb5545d52e6df34ac77edd90209874ef48",
        "2, c6b45d31515da445323d65f0d2e6bab8a516a742a8f3448f3ad3892bb88d9d6a",
        "3, 1ff6fbfd7032798dd2e6bd5d0deb27cc7e51334cf8c898b1883bf6f7044f89f4",
    })
    void aReleasedEditionKeepsItsHash(int edition, String hash) {
        assertThat(BuiltinDictionary.load(edition, BuiltinDictionary.tags(edition))
                        .hash())
                .isEqualTo(hash);
    }

    @Test
    void theFirstEditionOfTheEmotionsKeepsItsHash() {
        assertThat(BuiltinEmotions.load(1, BuiltinEmotions.tags(1)).hash())
                .isEqualTo("d7cd3df78272ca4daf9536255990c9d777d2db19580b5876f671e3cf85cfd08d");
    }
}
