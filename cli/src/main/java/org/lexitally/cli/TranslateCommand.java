package org.lexitally.cli;

import java.io.File;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.ops.text.translate.Service;
import org.lexitally.engine.ops.text.translate.Translator;
import picocli.CommandLine.Command;

@Command(
        name = "translate",
        description = {
            "Translates texts with Google, DeepL, LibreTranslate or Apertium.",
            "The texts are sent to the service that you choose. Its key is read from the environment variable "
                    + TranslateCommand.KEY_VARIABLE + "."
        },
        footer = "lexitally translate --service apertium --language es --to en texts.csv")
final class TranslateCommand extends OperationCommand {
    /** There is no flag for the key, since other users and the shell's history can see a command line. */
    static final String KEY_VARIABLE = "LEXITALLY_TRANSLATION_KEY";

    TranslateCommand() {
        super(Translator.OPERATION);
    }

    /** A node has no working directory, and so takes only a full path for its cache. Here a relative one is made full. */
    @Override
    Settings complete(Settings flags) {
        String cache = flags.get(Translator.CACHE);
        return flags.with(Translator.KEY, () -> key(flags.get(Translator.SERVICE)))
                .with(
                        Translator.CACHE,
                        cache.isBlank() || cache.startsWith("~/") ? cache : new File(cache).getAbsolutePath());
    }

    private static String key(Service service) {
        String key = System.getenv().getOrDefault(KEY_VARIABLE, "");
        refuseIf(
                key.isBlank() && service.needsKey(),
                service.label() + " needs a key. Put it in the environment variable " + KEY_VARIABLE + ".");
        return key;
    }
}
