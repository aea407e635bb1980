package org.lexitally.nodes.bridge;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.knime.core.node.InvalidSettingsException;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.NodeParameters;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.widget.choices.Label;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Columns;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Operation;
import org.lexitally.engine.api.Proposal;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;

/** The fields of a node's {@link Parameters}, by their titles. It makes an operation's settings of them, and words hints. */
public final class DialogFields {
    /**
     * @param owner null for a field in a list of groups, which has no single value
     * @param effect its own, or else that of its group
     */
    record Entry(
            Field field,
            @Nullable Object owner,
            boolean advanced,
            @Nullable Effect effect) {
        @Nullable
        Object value() {
            try {
                return owner == null ? null : field.get(owner);
            } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    final Map<String, Entry> byTitle = new LinkedHashMap<>();
    private final List<Parameters> groups = new ArrayList<>();

    public DialogFields(Parameters parameters) {
        collect(parameters.getClass(), parameters, false, null);
    }

    private void collect(Class<?> type, @Nullable Object owner, boolean advanced, @Nullable Effect ofGroup) {
        List<Field> fields = Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(each -> Stream.of(each.getDeclaredFields()))
                .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.PRIVATE)) == 0)
                .toList();
        for (Field field : fields) {
            field.setAccessible(true);
            Class<?> kind = field.getType();
            Effect effect = field.isAnnotationPresent(Effect.class) ? field.getAnnotation(Effect.class) : ofGroup;
            var entry = new Entry(field, owner, advanced || field.isAnnotationPresent(Advanced.class), effect);
            Widget widget = field.getAnnotation(Widget.class);
            if (widget != null) {
                byTitle.merge(widget.title(), entry, (first, other) -> first.owner == null ? other : first);
            }
            if (NodeParameters.class.isAssignableFrom(kind)) {
                collect(kind, entry.value(), entry.advanced, effect);
            } else if (NodeParameters[].class.isAssignableFrom(kind)) {
                collect(kind.getComponentType(), null, entry.advanced, effect);
            }
        }
        if (owner instanceof Parameters group) {
            groups.add(group);
        }
    }

    /** The settings that the fields give by their titles. A column that is not chosen is left open. */
    Settings given(Operation operation) {
        Settings settings = Settings.DEFAULTS;
        for (Setting<?> setting : operation.settings()) {
            Entry entry = byTitle.get(setting.title());
            Object value = entry == null ? null : convert(entry.value(), setting.byDefault());
            if (value != null && !(value.equals("") && setting.byDefault().equals(""))) {
                settings = settings.withAny(setting, value);
            }
        }
        return settings;
    }

    /** A field's value in the type of a setting's default, or null where it does not fit. */
    static @Nullable Object convert(@Nullable Object value, Object byDefault) {
        if (value instanceof Enum<?> choice && byDefault instanceof Enum<?> usual) {
            return Stream.of(usual.getDeclaringClass().getEnumConstants())
                    .filter(constant -> ((Enum<?>) constant).name().equals(choice.name()))
                    .findFirst()
                    .orElse(null);
        }
        if (value instanceof String[] names && byDefault instanceof List) {
            return List.of(names);
        }
        if (value instanceof String[] names && byDefault instanceof String) {
            return String.join(",", names);
        }
        if (value instanceof String typed && byDefault instanceof List) {
            return typed.isEmpty() ? List.of() : List.of(typed.split(",", -1));
        }
        return byDefault.getClass().isInstance(value) ? value : null;
    }

    public Settings settings(Operation operation) {
        Settings settings = given(operation);
        for (Parameters group : groups) {
            settings = group.complete(settings);
        }
        return settings;
    }

    /** Puts the operation's guesses into the fields of the columns that are not chosen. */
    void guess(Operation operation, Columns input, Consumer<String> doubts) {
        Settings given = given(operation);
        Settings guessed = operation.guess(given, input, doubt -> doubts.accept(doubt.getMessage()));
        for (Setting<?> setting : operation.settings()) {
            if (guessed.has(setting) && !given.has(setting)) {
                set(setting, guessed.get(setting));
            }
        }
        groups.forEach(group -> group.afterGuess(given));
    }

    void set(Setting<?> setting, Object value) {
        Entry entry = Objects.requireNonNull(byTitle.get(setting.title()));
        try {
            entry.field.set(entry.owner, value);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The mistake as KNIME shows it, with the place in the dialog that mends it. */
    public InvalidSettingsException refusal(InputException mistake) {
        String hint = mistake.advice().isEmpty()
                ? mistake.argument()
                        .map(argument -> " (See " + place(argument, " in the dialog") + ".)")
                        .orElse("")
                : mistake.advice().stream()
                        .map(proposal -> "\n  " + place(proposal.argument(), "") + ": " + label(proposal))
                        .collect(Collectors.joining("", "\nIf that is right, set in the dialog:", ""));
        return new InvalidSettingsException(mistake.getMessage() + hint, mistake);
    }

    private String place(Argument argument, String where) {
        if (argument instanceof Input) {
            return "the table at the " + argument.title() + " port";
        }
        Entry entry = byTitle.get(argument.title());
        boolean advanced = entry != null && entry.advanced;
        return '"'
                + argument.title()
                + '"'
                + where
                + (advanced ? ", under the advanced settings" : "")
                + (entry == null ? "" : HiddenField.wayTo(entry, byTitle));
    }

    /** A proposed value as the dialog shows it. */
    private String label(Proposal proposal) {
        Entry entry = byTitle.get(proposal.argument().title());
        Class<?> type = entry == null ? String.class : entry.field.getType();
        if (type == boolean.class) {
            return "Yes";
        }
        return Stream.of(type.getFields())
                .filter(constant ->
                        constant.isEnumConstant() && constant.getName().equalsIgnoreCase(proposal.value()))
                .map(constant -> constant.getAnnotation(Label.class))
                .filter(Objects::nonNull)
                .map(Label::value)
                .findFirst()
                .orElseGet(() -> String.join(", ", proposal.values()));
    }
}
