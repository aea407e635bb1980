package org.knime.node.parameters.updates;

public interface EffectPredicate {
    default EffectPredicate and(EffectPredicate other) {
        throw new AbstractMethodError();
    }
}
