package org.lexitally.engine.internal.cells;

import java.util.Locale;
import org.lexitally.engine.api.Argument;
import org.lexitally.engine.api.Column;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;

/** The mistakes in settings and columns that many operations refuse, each in one wording. */
public final class Refusals {
    private Refusals() {}

    /** The setting's value, which is refused unless it lies within these bounds. */
    public static <T extends Number> T within(Settings settings, Setting<T> setting, int least, int most) {
        T value = settings.get(setting);
        if (!(value.doubleValue() >= least && value.doubleValue() <= most)) {
            throw outOfRange(setting, value, String.format(Locale.ROOT, "a number from %,d to %,d", least, most));
        }
        return value;
    }

    /** The setting's value, which is refused unless it is finite and at least this. */
    public static <T extends Number> T atLeast(Settings settings, Setting<T> setting, int least) {
        T value = settings.get(setting);
        if (!(value.doubleValue() >= least && Double.isFinite(value.doubleValue()))) {
            throw outOfRange(setting, value, least + " or more");
        }
        return value;
    }

    /** The setting's value, which is refused unless it lies between 0 and 1. */
    public static double share(Settings settings, Setting<Double> setting) {
        double value = settings.get(setting);
        if (!(value > 0 && value < 1)) {
            throw outOfRange(setting, value, "a number above 0 and below 1, such as " + setting.byDefault());
        }
        return value;
    }

    private static InputException outOfRange(Setting<?> setting, Number value, String allowed) {
        return new InputException('"' + setting.title() + "\" is " + value + ". Give " + allowed + ".", setting);
    }

    /** Refuses a column that is not numeric. The remedy is a whole sentence. */
    public static void requireNumbers(Column column, String remedy, Argument option) {
        if (!column.type().isNumeric()) {
            throw new InputException("The column \"" + column.name() + "\" does not hold numbers. " + remedy, option);
        }
    }

    /** For a column that was chosen twice. The roles are plurals, such as "texts" and "groups". */
    public static InputException twoRoles(String column, String one, String other, Argument option) {
        return new InputException(
                "Column \"" + column + "\" cannot hold both the " + one + " and the " + other + ".", option);
    }
}
