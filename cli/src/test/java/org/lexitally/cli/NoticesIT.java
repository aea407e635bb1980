package org.lexitally.cli;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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

    private static final String SHADED = "org/lexitally/shaded/";

    /** Each library's original package, and its folder of notices. Those of Apache Commons follow a rule. */
    private static final Map<String, String> LIBRARIES = Map.ofEntries(
            entry("com/fasterxml/aalto/", "aalto-xml"),
            entry("com/fasterxml/jackson/core/", "jackson-core"),
            entry("com/fasterxml/jackson/jr/", "jackson-jr-objects"),
            entry("com/ibm/icu/", "icu4j"),
            entry("de/siegmar/fastcsv/", "fastcsv"),
            entry("libsvm/", "libsvm"),
            entry("opennlp/models/", "opennlp-models-langdetect"),
            entry("opennlp/tools/", "opennlp-tools"),
            entry("org/apache/batik/", "batik-svggen"),
            entry("org/apache/lucene/analysis/", "lucene-analysis-common"),
            entry("org/codehaus/stax2/", "stax2-api"),
            entry("org/dhatim/fastexcel/", "fastexcel-reader"),
            entry("org/ejml/", "ejml"),
            entry("org/knowm/xchart/", "xchart"),
            entry("org/snakeyaml/engine/", "snakeyaml-engine"),
            entry("org/tartarus/snowball/", "lucene-analysis-common"),
            entry("pabeles/concurrency/", "ejml"),
            entry("webjars/d3/", "d3"));

    /** A component of Commons, and its module where it has several. */
    private static final Pattern COMMONS =
            Pattern.compile("org/apache/commons/((?:numbers|statistics)/\\w+|rng/(?:core|sampling|simple)|\\w+)/");

    /** The other libraries' projects have no NOTICE file. */
    private static final String HAVE_A_NOTICE = "(batik|commons|jackson|lucene|opennlp)-.*|xchart";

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

    /** The folder of notices for a file in a library's original package. */
    private static String library(String file) {
        Matcher commons = COMMONS.matcher(file);
        if (commons.lookingAt()) {
            String module = commons.group(1).replace('/', '-');
            return "commons-" + (module.equals("rng") ? "rng-client-api" : module);
        }
        return LIBRARIES.keySet().stream()
                .filter(file::startsWith)
                .map(LIBRARIES::get)
                .findFirst()
                .orElseThrow(() -> new AssertionError(file + " belongs to none of the listed libraries"));
    }

    @Test
    void everyLibraryHasItsLicenceAndNotice() {
        Set<String> libraries = BUNDLE.keySet().stream()
                .filter(name -> name.startsWith(SHADED))
                .map(name -> library(name.substring(SHADED.length())))
                .collect(Collectors.toSet());
        assertThat(libraries).containsAll(LIBRARIES.values()).contains("commons-io");
        for (String library : libraries) {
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
    void theViewsScriptHasItsLicence() {
        assertThat(BUNDLE.keySet()).anyMatch(name -> name.endsWith("/d3.min.js"));
        assertThat(BUNDLE.get(NOTICES + "d3/LICENSE")).contains("Mike Bostock", "Permission to use");
    }

    @Test
    void vadersWordListsHaveTheirNotice() {
        assertThat(BUNDLE.get(NOTICES + "vader/LICENSE"))
                .contains("Copyright (c) 2016 C.J. Hutto", "Permission is hereby granted");
    }

    @Test
    void everyOtherJarHasItsLicenceInItOrBesideIt() throws IOException {
        List<String> jars = archived.stream()
                .filter(name -> name.startsWith(LIB) && name.endsWith(".jar"))
                .toList();
        assertThat(jars).hasSizeGreaterThan(1);
        for (String jar : jars) {
            try (var file = new ZipFile(
                    System.getProperty("lexitally.root") + "/cli/target/lib/" + jar.substring(LIB.length()))) {
                boolean holdsIt =
                        file.stream().anyMatch(entry -> entry.getName().startsWith("META-INF/LICENSE"));
                assertThat(holdsIt || archived.contains(jar.replaceFirst("-\\d[\\d.-]*jar$", "-LICENSE")))
                        .as(jar)
                        .isTrue();
            }
        }
    }
}
