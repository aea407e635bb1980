package org.lexitally.nodes.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.filter.TwinlistWidget;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;

/** Holds each node's dialog and ports to its operation. It needs no KNIME. */
class DialogsTest {
    /** Those that users can add. A deprecated one has the dialog of its successor. */
    static List<Named<Description>> nodes() throws Exception {
        String plugin = Files.readString(Path.of(System.getProperty("lexitally.root"), "plugin/nodes/plugin.xml"));
        List<Named<Description>> nodes = new ArrayList<>();
        for (Matcher name =
                        Pattern.compile("<node ([^>]*)factory-class=\"(.*?)\"").matcher(plugin);
                name.find(); ) {
            if (name.group(1).contains("deprecated=\"true\"")) {
                continue;
            }
            var factory = (OperationFactory)
                    Class.forName(name.group(2)).getConstructor().newInstance();
            nodes.add(Named.of(factory.description().name, factory.description()));
        }
        return nodes;
    }

    private static DialogFields fields(Description node) throws ReflectiveOperationException {
        var constructor = node.parameters.getDeclaredConstructor();
        constructor.setAccessible(true);
        return new DialogFields(constructor.newInstance());
    }

    @ParameterizedTest
    @MethodSource("nodes")
    void eachInputAndOutputHasItsPort(Description node) {
        Operation operation = node.operation;

        assertThat(node.inputs.stream().map(Description.Port::name))
                .containsExactlyElementsOf(
                        operation.inputs().stream().map(Input::title).toList());
        assertThat(node.outputs).hasSameSizeAs(NodePort.outputs(node));
    }

    @ParameterizedTest
    @MethodSource("nodes")
    void aNewNodeHasAtMostThreePortsASide(Description node) {
        assertThat(NodePort.present(NodePort.inputs(node), Set.of())).hasSizeLessThanOrEqualTo(3);
        assertThat(NodePort.present(NodePort.outputs(node), Set.of())).hasSizeLessThanOrEqualTo(3);
    }

    /** KNIME connects a node that is added after another at its first port. */
    @ParameterizedTest
    @MethodSource("nodes")
    void aNewNodesRequiredInputsComeFirst(Description node) {
        assertThat(NodePort.present(NodePort.inputs(node), Set.of()))
                .map(port -> port.content().is(Input.Trait.OPTIONAL))
                .isSorted();
    }

    @ParameterizedTest
    @MethodSource("nodes")
    void onlyPortsThatARunCanSpareAreOptional(Description node) {
        assertThat(NodePort.inputs(node))
                .filteredOn(NodePort::optional)
                .hasSameSizeAs(node.optionalInputs)
                .allMatch(port -> port.content().is(Input.Trait.OPTIONAL));
        assertThat(NodePort.outputs(node)).filteredOn(NodePort::optional).hasSameSizeAs(node.optionalOutputs);
        assertThat(StreamingModel.fits(node.operation) && !node.optionalOutputs.isEmpty())
                .as("A node that streams writes each output to its port")
                .isFalse();
    }

    @ParameterizedTest
    @MethodSource("nodes")
    void eachSettingHasAFieldOfItsTitleWithItsDefault(Description node) throws Exception {
        DialogFields fields = fields(node);
        Settings given = fields.given(node.operation);

        assertThat(node.operation.settings().stream().map(Setting::key)).doesNotHaveDuplicates();
        for (Setting<?> setting : node.operation.settings()) {
            assertThat(fields.byTitle).containsKey(setting.title());
            assertThat((Object) given.get(setting)).as(setting.title()).isEqualTo(setting.byDefault());
        }
    }

    @ParameterizedTest
    @MethodSource("nodes")
    void aFieldOffersTheChoicesOfItsSetting(Description node) throws Exception {
        DialogFields fields = fields(node);

        for (Setting<?> setting : node.operation.settings()) {
            Class<?> type = fields.byTitle.get(setting.title()).field().getType();
            if (setting.byDefault() instanceof Enum<?> choice) {
                assertThat(names(type)).as(setting.title()).hasSameElementsAs(names(choice.getDeclaringClass()));
            }
        }
    }

    /** Any other list is a combo box, which in KNIME 5.8 never shows the choices that a provider gives it. */
    @ParameterizedTest
    @MethodSource("nodes")
    void aListWithChoicesIsATwinList(Description node) throws Exception {
        assertThat(fields(node).byTitle.values())
                .map(DialogFields.Entry::field)
                .filteredOn(field -> field.getType().isArray() && field.isAnnotationPresent(ChoicesProvider.class))
                .allMatch(field -> field.isAnnotationPresent(TwinlistWidget.class));
    }

    private static List<String> names(Class<?> type) {
        return Stream.of(type.getEnumConstants())
                .map(constant -> ((Enum<?>) constant).name())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("nodes")
    void eachFieldChangesASettingWhenSomeSwitchShowsIt(Description node) throws Exception {
        List<String> idle = new ArrayList<>();
        for (Map.Entry<String, DialogFields.Entry> field : fields(node).byTitle.entrySet()) {
            if (!values(field.getValue()).isEmpty()
                    && isReadByTitleOrComplete(field, node)
                    && !matters(field.getKey(), node)) {
                idle.add(field.getKey());
            }
        }

        assertThat(idle).isEmpty();
    }

    /** Not so a field that is never saved, nor one from which the node's model makes a key's supplier or a list of files. */
    private static boolean isReadByTitleOrComplete(Map.Entry<String, DialogFields.Entry> field, Description node) {
        Persistor persistor = field.getValue().field().getAnnotation(Persistor.class);
        return (persistor == null || !Unsaved.class.isAssignableFrom(persistor.value()))
                && node.operation.settings().stream()
                        .noneMatch(setting -> setting.title().equals(field.getKey())
                                && (setting.byDefault() instanceof Supplier
                                        || (setting.kind() == Setting.Kind.SUPPLIED
                                                && setting.byDefault() instanceof List)));
    }

    /** Tries the field's values beside each value of each other field, with all columns and lists filled in. */
    private static boolean matters(String title, Description node) throws Exception {
        for (Map.Entry<String, DialogFields.Entry> other : fields(node).byTitle.entrySet()) {
            for (Object otherValue : values(other.getValue())) {
                DialogFields fields = fields(node);
                for (DialogFields.Entry entry : fields.byTitle.values()) {
                    if (entry.owner() != null
                            && List.of(String.class, String[].class)
                                    .contains(entry.field().getType())) {
                        entry.field().set(entry.owner(), values(entry).get(0));
                    }
                }
                set(fields, other.getKey(), otherValue);
                Set<Object> outcomes = new HashSet<>();
                for (Object value : values(fields.byTitle.get(title))) {
                    set(fields, title, value);
                    Settings settings = fields.settings(node.operation);
                    outcomes.add(node.operation.settings().stream()
                            .map(settings::get)
                            .toList());
                }
                if (outcomes.size() > 1) {
                    return true;
                }
            }
        }
        return false;
    }

    private static void set(DialogFields fields, String title, Object value) throws IllegalAccessException {
        DialogFields.Entry entry = fields.byTitle.get(title);
        entry.field().set(entry.owner(), value);
    }

    /** None for a field that only KNIME can fill, such as a file chooser. */
    private static List<Object> values(DialogFields.Entry entry) {
        Field field = entry.field();
        if (entry.owner() == null) {
            return List.of();
        }
        return switch (field.getType().getSimpleName()) {
            case "boolean" -> List.of(false, true);
            case "int", "long", "double" -> List.of(1, 2);
            case "String" -> List.of("1", "2");
            case "String[]" -> List.of(new String[] {"1"}, new String[] {"2"});
            default ->
                field.getType().isEnum() ? List.of((Object[]) field.getType().getEnumConstants()) : List.of();
        };
    }
}
