package org.lexitally.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.eclipse.osgi.util.ManifestElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.launch.Framework;
import org.osgi.framework.launch.FrameworkFactory;
import org.osgi.framework.wiring.BundleWiring;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

/** Looks at the zipped site as KNIME gets it, from the plain build or from Tycho's. */
class UpdateSiteIT {
    private static final String VERSION = System.getProperty("lexitally.version");
    private static final String QUALIFIED = System.getProperty("bundle.version");
    private static final String FEATURE = "org.lexitally.feature.feature.group";
    private static final Path ROOT = Path.of(System.getProperty("lexitally.root"));
    private static final Path SITE = Path.of("target", "lexitally-update-site-" + VERSION + ".zip");

    @TempDir
    Path folder;

    private Path unzip(String name) throws IOException {
        try (FileSystem site = FileSystems.newFileSystem(SITE)) {
            Path file = site.getPath(name);
            return Files.copy(file, folder.resolve(file.getFileName().toString()));
        }
    }

    private Path bundle(String name) throws IOException {
        return unzip("plugins/org.lexitally." + name + "_" + QUALIFIED + ".jar");
    }

    private static List<String> entries(Path jar) throws IOException {
        try (var file = new JarFile(jar.toFile())) {
            return file.stream()
                    .filter(entry -> !entry.isDirectory())
                    .map(ZipEntry::getName)
                    .toList();
        }
    }

    private static String header(Path bundle, String name) throws IOException {
        try (var file = new JarFile(bundle.toFile())) {
            return file.getManifest().getMainAttributes().getValue(name);
        }
    }

    /** The names and version ranges that a unit of the site requires. */
    private List<String> requiredBy(String unit) throws Exception {
        var required = (NodeList) XPathFactory.newInstance()
                .newXPath()
                .evaluate(
                        "//unit[" + unit + "]/requires/required[not(@optional)]",
                        new InputSource(unzip("content.xml").toUri().toString()),
                        XPathConstants.NODESET);
        return IntStream.range(0, required.getLength())
                .mapToObj(i -> (Element) required.item(i))
                .map(element -> element.getAttribute("name") + " " + element.getAttribute("range"))
                .toList();
    }

    private static String ofThisBuild(String unit) {
        return unit + " [" + QUALIFIED + "," + QUALIFIED + "]";
    }

    @Test
    void theFeatureIsListedInACategory() throws Exception {
        assertThat(requiredBy("@id='org.lexitally.category' and .//@name='org.eclipse.equinox.p2.type.category'"))
                .containsExactly(ofThisBuild(FEATURE));
    }

    @Test
    void theFeatureInstallsTheBundlesOfThisBuild() throws Exception {
        assertThat(QUALIFIED).startsWith(VERSION + ".");
        assertThat(requiredBy("@id='" + FEATURE + "'"))
                .contains(ofThisBuild("org.lexitally.engine"), ofThisBuild("org.lexitally.nodes"));
        assertThat(entries(unzip("features/org.lexitally.feature_" + QUALIFIED + ".jar")))
                .contains("feature.xml");
    }

    @ParameterizedTest
    @ValueSource(strings = {"engine", "nodes"})
    void eachBundleHasItsSources(String name) throws IOException {
        Path sources = bundle(name + ".source");
        assertThat(header(sources, "Eclipse-SourceBundle"))
                .isEqualTo("org.lexitally." + name + ";version=\"" + QUALIFIED + "\"");
        assertThat(entries(sources)).anyMatch(file -> file.matches("org/lexitally/" + name + "/.*\\.java"));
    }

    @Test
    void theVersionsOutsideThePomsAreThisRelease() throws IOException {
        assertThat(header(bundle("nodes"), Constants.REQUIRE_BUNDLE))
                .contains("org.lexitally.engine;bundle-version=\"[" + VERSION + ",");
        assertThat(Files.readAllLines(ROOT.resolve("CITATION.cff"))).contains("version: " + VERSION);
    }

    /** A KNIME that lacks a node looks for this unit on its sites, and offers to install it. */
    @Test
    void theExamplesNameTheFeature() throws IOException {
        List<Path> nodes;
        try (Stream<Path> files = Files.walk(ROOT.resolve("examples"))) {
            nodes = files.filter(file -> file.endsWith("settings.xml")).toList();
        }
        assertThat(nodes)
                .filteredOn(file -> contentOf(file.toFile(), UTF_8).contains("\"org.lexitally.nodes\""))
                .isNotEmpty()
                .filteredOn(file -> !contentOf(file.toFile(), UTF_8).contains("\"" + FEATURE + "\""))
                .as("Nodes whose node-feature-symbolic-name is not %s", FEATURE)
                .isEmpty();
    }

    @Test
    void theNodesShipNothingOfKnimes() throws IOException {
        assertThat(entries(bundle("nodes"))).contains("plugin.xml").noneMatch(name -> name.startsWith("org/knime/"));
    }

    @Test
    void theEngineShipsItsLibrariesNotices() throws IOException {
        assertThat(entries(bundle("engine")))
                .contains(
                        "META-INF/licenses/icu4j/LICENSE",
                        "META-INF/licenses/fastcsv/LICENSE",
                        "META-INF/licenses/commons-text/NOTICE.txt",
                        "META-INF/licenses/commons-statistics-distribution/NOTICE");
    }

    private static List<String> exports(Path bundle) throws IOException, BundleException {
        String header = header(bundle, Constants.EXPORT_PACKAGE);
        return Stream.of(ManifestElement.parseHeader(Constants.EXPORT_PACKAGE, header))
                .map(ManifestElement::getValue)
                .toList();
    }

    @Test
    void theEngineExportsItsOwnPackagesApartFromTheInternalOnes() throws Exception {
        Path engine = bundle("engine");
        Set<String> api = entries(engine).stream()
                .filter(name -> name.matches("org/lexitally/engine/(?!internal/).*\\.class"))
                .map(name -> name.substring(0, name.lastIndexOf('/')).replace('/', '.'))
                .collect(Collectors.toSet());
        assertThat(exports(engine))
                .containsAll(api)
                .allMatch(name -> name.matches("org\\.lexitally\\.engine\\b(?!\\.internal\\b).*"));
    }

    /** The compiler sees all of the engine's jar, but KNIME loads only the exported packages for the nodes. */
    @Test
    void theNodesUseOnlyWhatTheEngineExports() throws Exception {
        List<String> exported = exports(bundle("engine"));
        Path nodes = bundle("nodes");
        Pattern engineType = Pattern.compile("(org/lexitally/(?:engine|shaded)[a-z0-9/]*)/[A-Z]\\w*");
        Map<String, String> packageByUse = new TreeMap<>();
        try (FileSystem jar = FileSystems.newFileSystem(nodes)) {
            for (String name : entries(nodes)) {
                engineType
                        .matcher(Files.readString(jar.getPath(name), StandardCharsets.ISO_8859_1))
                        .results()
                        .forEach(type -> packageByUse.put(
                                name + " uses " + type.group(), type.group(1).replace('/', '.')));
            }
        }
        assertThat(packageByUse.keySet())
                .isNotEmpty()
                .filteredOn(use -> !exported.contains(packageByUse.get(use)))
                .isEmpty();
    }

    @Test
    void theEngineResolvesAndScoresATextInEquinox() throws Exception {
        Framework equinox = ServiceLoader.load(FrameworkFactory.class)
                .findFirst()
                .orElseThrow()
                .newFramework(Map.of(
                        Constants.FRAMEWORK_STORAGE, folder.resolve("equinox").toString()));
        equinox.start();
        try {
            Bundle engine = equinox.getBundleContext()
                    .installBundle(bundle("engine").toUri().toString());
            engine.start();
            URL[] tests = {
                ScoringProbe.class.getProtectionDomain().getCodeSource().getLocation()
            };
            try (var loader =
                    new URLClassLoader(tests, engine.adapt(BundleWiring.class).getClassLoader())) {
                var probe = (Supplier<?>) loader.loadClass(ScoringProbe.class.getName())
                        .getConstructor()
                        .newInstance();
                assertThat(probe.get()).isEqualTo(Map.of("WC", 4.0, "we", 25.0, "negation", 25.0));
                assertThat(loader.loadClass("org.lexitally.engine.internal.match.Scorer")
                                .getClassLoader())
                        .isSameAs(loader.getParent());
            }
        } finally {
            equinox.stop();
            equinox.waitForStop(10_000);
        }
    }
}
