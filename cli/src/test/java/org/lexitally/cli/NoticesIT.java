package org.lexitally.cli;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What others made ships with its notices. The archive's engine is the bundle that KNIME installs. */
class NoticesIT {
    private static final String VERSION = System.getProperty("lexitally.version");
    private static final String LIB = "lexitally-" + VERSION + "/lib/";
    private static final String ENGINE = LIB + "org.lexitally.engine-" + VERSION + ".jar";
    private static final String NOTICES = "META-INF/licenses/";

    /** Each library's place in the bundle, and its folder of notices. */
    private static final Map<String, String> LIBRARIES = Map.ofEntries(
            entry("com/fasterxml/aalto/", "aalto-xml"),
            entry("com/fasterxml/jackson/core/", "jackson-core"),
            entry("com/fasterxml/jackson/jr/", "jackson-jr-objects"),
            entry("com/ibm/icu/", "icu4j"),
            entry("de/siegmar/fastcsv/", "fastcsv"),
            entry("org/apache/commons/codec/", "commons-codec"),
            entry("org/apache/commons/compress/", "commons-compress"),
            entry("org/apache/commons/io/", "commons-io"),
            entry("org/apache/commons/lang3/", "commons-lang3"),
            entry("org/apache/commons/numbers/arrays/", "commons-numbers-arrays"),
            entry("org/apache/commons/numbers/combinatorics/", "commons-numbers-combinatorics"),
            entry("org/apache/commons/numbers/core/", "commons-numbers-core"),
            entry("org/apache/commons/numbers/fraction/", "commons-numbers-fraction"),
            entry("org/apache/commons/numbers/gamma/", "commons-numbers-gamma"),
            entry("org/apache/commons/numbers/rootfinder/", "commons-numbers-rootfinder"),
            entry("org/apache/commons/rng/", "commons-rng-client-api"),
            entry("org/apache/commons/rng/sampling/", "commons-rng-sampling"),
            entry("org/apache/commons/statistics/descriptive/", "commons-statistics-descriptive"),
            entry("org/apache/commons/statistics/distribution/", "commons-statistics-distribution"),
            entry("org/apache/commons/statistics/inference/", "commons-statistics-inference"),
            entry("org/apache/commons/text/", "commons-text"),
            entry("org/apache/lucene/analysis/", "lucene-analysis-common"),
            entry("org/codehaus/stax2/", "stax2-api"),
            entry("org/dhatim/fastexcel/", "fastexcel-reader"),
            entry("org/ejml/", "ejml"),
            entry("org/knowm/xchart/", "xchart"),
            entry("org/snakeyaml/engine/", "snakeyaml-engine"),
            entry("org/tartarus/snowball/", "lucene-analysis-common"),
            entry("pabeles/concurrency/", "ejml"));

    /** The other libraries' projects have no NOTICE file. */
    private static final String HAVE_A_NOTICE = "(commons|jackson|lucene)-.*|xchart";

    private static final Map<String, String> BUNDLE = new HashMap<>();
    private static List<String> archived;

    @BeforeAll
    static void read() throws IOException {
        try (var archive = new ZipFile(
                        System.getProperty("lexitally.root") + "/cli/target/lexitally-" + VERSION + ".zip");
                var bundle = new ZipInputStream(archive.getInputStream(archive.getEntry(ENGINE)))) {
            archived = archive.stream().map(ZipEntry::getName).toList();
            for (ZipEntry file = bundle.getNextEntry(); file != null; file = bundle.getNextEntry()) {
                if (!file.isDirectory()) {
                    BUNDLE.put(file.getName(), file.getName().startsWith(NOTICES) ? text(bundle) : "");
                }
            }
        }
    }

    private static String text(InputStream bytes) throws IOException {
        return new String(bytes.readAllBytes(), StandardCharsets.UTF_8);
    }

    @Test
    void everyFileOfTheBundleIsOursOrAKnownLibrarys() {
        assertThat(BUNDLE.keySet())
                .filteredOn(name -> !name.startsWith("org/lexitally/") && !name.startsWith("META-INF/"))
                .isNotEmpty()
                .allMatch(name -> LIBRARIES.keySet().stream().anyMatch(name::startsWith));
    }

    @Test
    void everyLibraryHasItsLicenceAndNotice() {
        for (String library : LIBRARIES.values()) {
            List<String> own = BUNDLE.keySet().stream()
                    .filter(name -> name.startsWith(NOTICES + library + "/"))
                    .toList();
            assertThat(own).as(library).anyMatch(name -> name.contains("/LICENSE"));
            if (library.matches(HAVE_A_NOTICE)) {
                assertThat(own).as(library).anyMatch(name -> name.contains("/NOTICE"));
            }
        }
        assertThat(BUNDLE.get(NOTICES + "xchart/NOTICE")).contains("Knowm Inc.", "Xeiam LLC");
    }

    @Test
    void vadersWordListsHaveTheirNotice() {
        assertThat(BUNDLE.get(NOTICES + "vader/LICENSE"))
                .contains("Copyright (c) 2016 C.J. Hutto", "Permission is hereby granted");
    }

    @Test
    void theOnlyOtherJarHasItsLicenceBesideIt() {
        assertThat(archived)
                .contains(LIB + "picocli-LICENSE")
                .filteredOn(name -> name.startsWith(LIB) && name.endsWith(".jar") && !name.equals(ENGINE))
                .singleElement()
                .asString()
                .startsWith(LIB + "picocli-");
    }
}
