package org.lexitally.engine.scoring;

import java.util.List;
import org.lexitally.engine.api.Setting;

/** The settings that several operations with a dictionary have. */
public final class ScoringSettings {
    public static final Setting<List<String>> CATEGORIES =
            Setting.of("categories", "Categories", List.of(), "Give only these categories.");
    public static final Setting<Boolean> LEAVES =
            Setting.of("leaves", "Categories", false, "Give only the categories that have no subcategories.");
    public static final Setting<String> PREFIX =
            Setting.of("prefix", "Prefix", "", "Goes before the name of each new column.");

    private ScoringSettings() {}
}
