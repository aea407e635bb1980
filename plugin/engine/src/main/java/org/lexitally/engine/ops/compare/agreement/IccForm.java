package org.lexitally.engine.ops.compare.agreement;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.internal.cells.Suggestion;

/** Shrout and Fleiss's six intraclass correlations: three models, for one rater or for the mean of all k raters. */
public enum IccForm {
    ICC_1_1(Model.ONE_WAY, false),
    ICC_2_1(Model.ABSOLUTE, false),
    ICC_3_1(Model.CONSISTENCY, false),
    ICC_1_K(Model.ONE_WAY, true),
    ICC_2_K(Model.ABSOLUTE, true),
    ICC_3_K(Model.CONSISTENCY, true);

    /** What counts as disagreement. */
    enum Model {
        /** Any difference within a target, whose raters need not be those of the next. */
        ONE_WAY(1),
        /** Also a difference in level between raters. */
        ABSOLUTE(2),
        /** Only what is left once each rater's level is removed. */
        CONSISTENCY(3);

        private final int number;

        Model(int number) {
            this.number = number;
        }
    }

    final Model model;
    final boolean averaged;

    IccForm(Model model, boolean averaged) {
        this.model = model;
        this.averaged = averaged;
    }

    /**
     * Reads {@code ICC(3,1)}, {@code 3,1} or the names of R's psych, {@code ICC3} and {@code ICC3k}, in any case.
     * {@code ICC(2)} is refused, because multilevel research uses that name for ICC(1,k).
     */
    public static IccForm parse(String text) {
        String bare = text.toLowerCase(Locale.ROOT).replaceAll("\\s", "").replaceFirst("^icc", "");
        for (IccForm form : values()) {
            String psych = form.model.number + (form.averaged ? "k" : "");
            if (List.of(form.indexes(), "(" + form.indexes() + ")", psych).contains(bare)) {
                return form;
            }
        }
        throw new InputException(
                "\"" + text + "\" is not a form of the ICC. The choices are "
                        + Suggestion.list(
                                Arrays.stream(values()).map(IccForm::label).toList()) + ".",
                Agreement.FORMS);
    }

    /** The name in tables and dialogs, such as {@code ICC(3,1)}. */
    public String label() {
        return "ICC(" + indexes() + ")";
    }

    private String indexes() {
        return model.number + (averaged ? ",k" : ",1");
    }
}
