package org.lexitally.nodes.bridge;

import java.net.URL;
import java.util.List;
import org.knime.node.parameters.NodeParameters;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.api.Setting;
import org.lexitally.engine.api.Settings;

/**
 * A node's dialog. Each field that is not private is saved under its name, and each enum constant under its own, so
 * neither may be renamed. A field that is added later needs {@code @Migrate(loadDefaultIfAbsent = true)}.
 *
 * <p>A field gives its value to the operation's setting of the same title, where their types fit. An enum fits one whose
 * constants have the same names, and a string with commas and a list fit each other.
 */
public interface Parameters extends NodeParameters {
    /** Adds what the fields do not give by their titles, such as the effect of a switch that hides one. */
    default Settings complete(Settings fields) {
        return fields;
    }

    /** Comes after the open columns were guessed and put into their fields. {@code given} is from before that. */
    default void afterGuess(Settings given) {}

    /** Takes the file that the user dropped on the canvas to make this node. */
    default void dropped(URL file) {}

    /** For a column behind a switch. It must be chosen where the switch is on, and counts as none where it is off. */
    static Settings columnIf(boolean on, Setting<String> column, Settings fields) {
        if (on && fields.get(column).isEmpty()) {
            throw new InputException("No column is chosen.", column);
        }
        return on ? fields : fields.with(column, "");
    }

    /** The one setting of a list behind a switch. It must have a name where the switch is on. */
    static Settings pickedIf(boolean on, Setting<List<String>> list, String[] picked, String noun) {
        if (on && picked.length == 0) {
            throw new InputException("No " + noun + " is picked.", list);
        }
        return Settings.DEFAULTS.with(list, on ? List.of(picked) : List.of());
    }
}
