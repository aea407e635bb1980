package org.lexitally.engine.scoring;

import java.util.List;
import org.lexitally.engine.api.Input;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.internal.negation.Cues;

/** The settings that several operations with a dictionary have. */
public final class ScoringSettings {
    public static final Setting<List<String>> CATEGORIES =
            Setting.of("categories", "Categories", List.of(), "Give only these categories.");
    public static final Setting<Boolean> LEAVES =
            Setting.of("leaves", "Categories", false, "Give only the categories that have no subcategories.");
    public static final Setting<String> PREFIX =
            Setting.of("prefix", "Prefix", "", "Goes before the name of each new column.");

    public static final Setting<Unit> UNIT = Setting.of("unit", "Unit", Unit.PERCENT, "What a category's score is.");
    public static final Setting<Negation> NEGATED = Setting.of(
            "negated",
            "Negated matches",
            Negation.COUNT,
            "What becomes of negated matches. Separate gives them columns of their own.");

    /** The optional table of a user's negators and other cues. */
    public static final Input CUES = Cues.INPUT;

    private ScoringSettings() {}
}
