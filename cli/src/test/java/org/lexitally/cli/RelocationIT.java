package org.lexitally.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The engine's jar shares a class path with other versions of the libraries that it holds. */
class RelocationIT {
    private static final Path TARGET = Path.of(System.getProperty("lexitally.root"), "cli", "target");
    private static final Path ENGINE =
            TARGET.resolve("lib/org.lexitally.engine-" + System.getProperty("lexitally.version") + ".jar");
    private static final Path OLD_ICU = TARGET.resolve("old-libraries/icu4j.jar");
    private static final Path OLD_JACKSON = TARGET.resolve("old-libraries/jackson-core.jar");
    private static final String SHADED = "org/lexitally/shaded/";

    @TempDir
    Path scratch;

    private static List<String> files() throws IOException {
        try (var jar = new ZipFile(ENGINE.toFile())) {
            return jar.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .toList();
        }
    }

    /** Services and classes for later Java versions would be under META-INF by their original names. */
    @Test
    void theJarHoldsNothingUnderAnotherProjectsName() throws IOException {
        assertThat(files())
                .anyMatch(name -> name.startsWith(SHADED + "com/ibm/icu/"))
                .filteredOn(name -> !name.matches("org/lexitally/(engine|shaded)/.*"))
                .allMatch(name -> name.matches("META-INF/(MANIFEST.MF|LICENSE|licenses/.*|maven/org.lexitally/.*)"));
    }

    /** A class file keeps the names of the classes and resources that it loads as plain text. */
    @Test
    void noClassAsksForALibraryByItsOriginalName() throws IOException {
        String packages = files().stream()
                .filter(name -> name.startsWith(SHADED))
                .map(name ->
                        name.substring(SHADED.length(), name.lastIndexOf('/')).split("/"))
                .map(parts -> Stream.of(parts).limit(3).collect(Collectors.joining("[./]")))
                .distinct()
                .collect(Collectors.joining("|"));
        // Messages name a few classes, and Stax2 names a service for validation, which the engine does not use.
        Pattern original = Pattern.compile("(?<!shaded[./]|\\w |services/)(" + packages + ")[./][\\w./]+");
        try (var jar = new ZipFile(ENGINE.toFile())) {
            for (String name : files()) {
                if (name.endsWith(".class")) {
                    byte[] bytes = jar.getInputStream(jar.getEntry(name)).readAllBytes();
                    assertThat(original.matcher(new String(bytes, StandardCharsets.ISO_8859_1))
                                    .results()
                                    .map(found -> found.group()))
                            .as(name)
                            .isEmpty();
                }
            }
        }
    }

    /**
     * Unicode 16 added the letter U+A7CB as the capital of U+0264, which ICU 72 does not know. The engine reads JSON with
     * classes that Jackson 2.9 lacks.
     */
    @Test
    void itScoresWithAnOldIcuAndAnOldJacksonBeforeIt() throws IOException, InterruptedException {
        Files.writeString(scratch.resolve("words.json"), "{\"found\": [\"\u0264a\", \"ภาษา\"]}");
        Files.writeString(scratch.resolve("texts.csv"), "text\n\uA7CBA b c d\nภาษาไทย\n");
        String classPath = Stream.of(OLD_ICU, OLD_JACKSON, TARGET.resolve("lexitally.jar"))
                .peek(jar -> assertThat(jar).exists())
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        classPath,
                        "org.lexitally.cli.Main",
                        "score",
                        "--dictionary",
                        "words.json",
                        "texts.csv")
                .directory(scratch.toFile())
                .redirectErrorStream(true)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(printed).isZero();
        assertThat(printed)
                .startsWith("text,WC,WPS,BigWords,Dic,found,")
                .contains("\n\uA7CBA b c d,4,4,0,25,25,", "\nภาษาไทย,2,2,0,50,50,");
    }

    @Test
    void aProgramKeepsItsOwnIcuAndJacksonBehindIt() throws Exception {
        URL[] classPath = {
            ENGINE.toUri().toURL(), OLD_ICU.toUri().toURL(), OLD_JACKSON.toUri().toURL()
        };
        try (var loader = new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader())) {
            assertThat(constant(loader, "com.ibm.icu.util.VersionInfo", "ICU_VERSION"))
                    .hasToString("72.1.0.0");
            assertThat(constant(loader, "com.fasterxml.jackson.core.json.PackageVersion", "VERSION"))
                    .hasToString("2.9.10");
        }
    }

    private static Object constant(ClassLoader loader, String type, String name) throws ReflectiveOperationException {
        return loader.loadClass(type).getField(name).get(null);
    }
}
