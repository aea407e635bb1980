package org.lexitally.engine;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Public lexicons, corpora and reference results, which stay outside the project. */
public final class PublicData {
    private PublicData() {}

    /** The file, read in place. The calling test is skipped where the data folder is absent. */
    public static Path file(String name) {
        Path folder = Path.of(System.getProperty("lexitally.data", "")).normalize();
        assumeTrue(Files.isDirectory(folder.resolve("lexicons")), "No public test data in " + folder);
        return folder.resolve(name);
    }
}
