package org.lexitally.nodes.bridge;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.Label;
import org.lexitally.nodes.bridge.DialogFields.Entry;

/** Says how to reach a field that a switch or a check box hides. */
final class HiddenField {
    private HiddenField() {}

    /** The end of a sentence that names the field. It is empty where the field shows. */
    static String wayTo(Entry field, Map<String, Entry> byTitle) {
        try {
            List<String> steps = steps(field, byTitle);
            return steps.isEmpty() ? "" : ", which shows once " + String.join(" and ", steps);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<String> steps(Entry field, Map<String, Entry> byTitle) throws ReflectiveOperationException {
        List<String> steps = new ArrayList<>();
        Effect effect = field.effect();
        if (effect == null) {
            return steps;
        }
        var constructor = effect.predicate().getDeclaredConstructor();
        constructor.setAccessible(true);
        WhenChosen<?> choice = constructor.newInstance() instanceof WhenChosen<?> when ? when : null;
        boolean shows = effect.type() == Effect.EffectType.SHOW;
        for (Map.Entry<String, Entry> other : byTitle.entrySet()) {
            Entry control = other.getValue();
            ValueReference reference = control.field().getAnnotation(ValueReference.class);
            // A check box's reference is its own condition.
            if (reference != null && reference.value() == (choice == null ? effect.predicate() : choice.field)) {
                steps.addAll(steps(control, byTitle));
                Object wanted = choice == null ? true : choice.value;
                if (wanted.equals(control.value()) != shows) {
                    steps.add('"'
                            + other.getKey()
                            + (shows ? "\" is " : "\" is not ")
                            + (choice == null ? "ticked" : '"' + label(choice.value) + '"'));
                }
            }
        }
        return steps;
    }

    private static String label(Enum<?> choice) throws NoSuchFieldException {
        return choice.getDeclaringClass()
                .getField(choice.name())
                .getAnnotation(Label.class)
                .value();
    }
}
