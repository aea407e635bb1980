package org.knime.node.parameters.updates;

public interface EffectPredicateProvider {
    EffectPredicate init(PredicateInitializer dialog);

    interface PredicateInitializer {
        <E extends Enum<E>> EnumReference<E> getEnum(Class<? extends ParameterReference<E>> reference);

        interface EnumReference<E extends Enum<E>> {
            @SuppressWarnings("unchecked")
            EffectPredicate isOneOf(E... values);
        }
    }
}
