package org.lexitally.engine;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String ROOT = "org.lexitally.engine";

    static final JavaClasses ENGINE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages(ROOT);

    /** These do the work of an exported package, and form one layer with it. */
    private static final Map<String, String> IMPLEMENTS = Map.of(
            ".internal.cells",
            ".api",
            ".internal.page",
            ".api",
            ".internal.entries",
            ".dictionary",
            ".internal.sheet",
            ".dictionary.io",
            ".internal.text",
            ".text",
            ".internal.match",
            ".scoring",
            ".internal.negation",
            ".scoring");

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

    @Test
    void noOperationUsesAnotherButTheEquivalenceTest() {
        String compare = ROOT + ".ops.compare.";
        slices().matching(ROOT + ".ops.(*).(*)")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(
                        resideInAPackage(compare + "equivalence"),
                        resideInAnyPackage(compare + "agreement", compare + "standardize", compare + "separability"))
                .check(ENGINE);
    }

    @Test
    void theExportedPackagesShowNoInternalTypeAndNoLibrary() {
        List<String> shown = ENGINE.stream()
                .filter(type -> !type.getPackageName().contains(".internal") && isVisible(type))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC)
                        || member.getModifiers().contains(JavaModifier.PROTECTED))
                .flatMap(member -> member.getAllInvolvedRawTypes().stream())
                .map(JavaClass::getPackageName)
                .distinct()
                .toList();

        assertThat(shown)
                .contains(ROOT + ".api")
                .allMatch(name -> name.startsWith("java.") || (name.startsWith(ROOT) && !name.contains(".internal")));
    }

    private static boolean isVisible(JavaClass type) {
        return type.getModifiers().contains(JavaModifier.PUBLIC)
                && type.getEnclosingClass().map(ArchitectureTest::isVisible).orElse(true);
    }

    @Test
    void noClassNameMeansTwoThings() {
        assertThat(ENGINE.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.equals("package-info")))
                .doesNotHaveDuplicates();
    }
}
