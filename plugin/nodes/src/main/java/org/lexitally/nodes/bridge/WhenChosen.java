package org.lexitally.nodes.bridge;

import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;
import org.knime.node.parameters.updates.ParameterReference;

/**
 * The condition of an effect: that an enum field has this value. KNIME has the like only for booleans. A message that
 * points to a field which this hides also says how to show it.
 */
public abstract class WhenChosen<E extends Enum<E>> implements ParameterReference<E>, EffectPredicateProvider {
    final Class<? extends ParameterReference<E>> field;
    final E value;

    /** For the field that names this very subclass as its value reference. */
    @SuppressWarnings("unchecked") // getClass() does not keep the type of the enum.
    protected WhenChosen(E value) {
        field = (Class<? extends ParameterReference<E>>) getClass();
        this.value = value;
    }

    /** For a field that has another value reference. */
    protected WhenChosen(Class<? extends ParameterReference<E>> field, E value) {
        this.field = field;
        this.value = value;
    }

    @Override
    @SuppressWarnings("unchecked") // KNIME takes the values as varargs.
    public EffectPredicate init(PredicateInitializer dialog) {
        return dialog.getEnum(field).isOneOf(value);
    }
}
