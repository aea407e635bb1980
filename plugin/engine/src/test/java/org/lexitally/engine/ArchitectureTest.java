package org.lexitally.engine;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "org.lexitally.engine";

    static final JavaClasses ENGINE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(ROOT);

    /** These do the work of an exported package, and form one layer with it. */
    private static final Map<String, String> IMPLEMENTS = Map.of(
            ".internal.cells", ".api",
            ".internal.entries", ".dictionary",
            ".internal.sheet", ".dictionary.io",
            ".internal.text", ".text",
            ".internal.match", ".scoring",
            ".internal.negation", ".scoring");

    @Test
    void layersAreFreeOfCycles() {
        var layers = new SliceAssignment() {
            @Override
            public SliceIdentifier getIdentifierOf(JavaClass type) {
                String name = type.getPackageName().replace(ROOT, "");
                return SliceIdentifier.of(IMPLEMENTS.getOrDefault(name, name));
            }

            @Override
            public String getDescription() {
                return "the engine's layers";
            }
        };
        slices().assignedFrom(layers).should().beFreeOfCycles().check(ENGINE);
    }
}
