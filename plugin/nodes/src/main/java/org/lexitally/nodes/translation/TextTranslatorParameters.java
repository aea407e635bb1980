package org.lexitally.nodes.translation;

import org.jspecify.annotations.Nullable;
import org.knime.core.webui.node.dialog.defaultdialog.internal.button.SimpleButtonWidget;
import org.knime.node.parameters.Advanced;
import org.knime.node.parameters.Widget;
import org.knime.node.parameters.persistence.Persistor;
import org.knime.node.parameters.updates.Effect;
import org.knime.node.parameters.updates.EffectPredicate;
import org.knime.node.parameters.updates.EffectPredicateProvider;
import org.knime.node.parameters.updates.ParameterReference;
import org.knime.node.parameters.updates.ValueProvider;
import org.knime.node.parameters.updates.ValueReference;
import org.knime.node.parameters.widget.choices.ChoicesProvider;
import org.knime.node.parameters.widget.choices.Label;
import org.knime.node.parameters.widget.choices.ValueSwitchWidget;
import org.knime.node.parameters.widget.message.TextMessage;
import org.knime.node.parameters.widget.text.TextInputWidget;
import org.lexitally.nodes.text.LanguageChoices;
import org.lexitally.nodes.text.TextColumnParameters;

/** Only the name of the credentials is a setting, since KNIME would save a password field with the workflow. */
final class TextTranslatorParameters extends TextColumnParameters {
    enum ServiceChoice {
        @Label(value = "Not chosen", description = "The node does not run.")
        NONE,
        @Label(
                value = "Google Cloud Translation",
                description = "The Basic edition, with an API key. Google charges for each character.")
        GOOGLE,
        @Label(value = "DeepL", description = "With the key of a free or a paid API account.")
        DEEPL,
        @Label(
                value = "LibreTranslate",
                description = "Free neural translation on a server that you run. It needs a key only if you set one.")
        LIBRETRANSLATE,
        @Label(
                value = "Apertium",
                description = "Free rule-based translation on a server that you run (apertium-apy). It is fast and"
                        + " literal, and best between related languages.")
        APERTIUM
    }

    @Widget(title = "Language", description = "That of all the texts.")
    @ChoicesProvider(LanguageChoices.Main.class)
    @ValueReference(LanguageChoices.Main.class)
    @Effect(predicate = FromColumn.class, type = Effect.EffectType.HIDE)
    String language = "";

    @Advanced
    @Widget(title = LanguageChoices.ANOTHER, description = LanguageChoices.ANOTHER_HELP)
    @ValueReference(LanguageChoices.Another.class)
    @Persistor(LanguageChoices.Another.class)
    String anotherLanguage = "";

    @Widget(
            title = "Target language",
            description = "The language to translate into. Rows that are in it already pass through.")
    @ChoicesProvider(TargetLanguage.class)
    @ValueReference(TargetLanguage.class)
    String targetLanguage = "en";

    @Widget(title = "Service", description = "Who translates, and so who gets to see the texts.")
    @ValueReference(ChosenService.class)
    ServiceChoice service = ServiceChoice.NONE;

    @Widget(
            title = "Server address",
            description = "Left empty, it is Google's or DeepL's own, <i>http://localhost:5000</i> for LibreTranslate"
                    + " and <i>http://localhost:2737</i> for Apertium. KNIME's proxy settings apply.")
    @TextInputWidget(placeholder = "The service's usual address")
    @Effect(predicate = HasService.class, type = Effect.EffectType.SHOW)
    @ValueReference(Address.class)
    String server = "";

    @TextMessage(Notices.Destination.class)
    @Nullable
    Void destination;

    @Widget(
            title = "Credentials",
            description = "A credentials flow variable whose password is the service's key. Make it with a Credentials"
                    + " Configuration node in which saving the password is off, and connect that to this node's flow"
                    + " variable port. This node saves only the variable's name.")
    @ChoicesProvider(CredentialsChoices.class)
    @Effect(predicate = TakesKey.class, type = Effect.EffectType.SHOW)
    String credentials = "";

    @Widget(
            title = "Most characters to send",
            description =
                    "If the texts have more, the node stops before it sends anything, and says how many they"
                            + " have. Equal texts count once, and those in the cache not at all. A request that is repeated after an error counts again, and the node stops at the cap. With 0, only the cache is used.")
    int characterCap = 500_000;

    @TextMessage(Notices.Cache.class)
    @Nullable
    Void cache;

    @Widget(
            title = "Measure the cache again",
            description = "KNIME does not tell an open dialog that the node has run.")
    @SimpleButtonWidget(ref = Notices.MeasureButton.class)
    @Nullable
    Void measure;

    @Advanced
    @Widget(
            title = "Cache folder",
            description = "Each translation is kept here, in files that only you can read, so that no text is paid for"
                    + " twice. Left empty, it is <i>.lexitally/translations</i> in your home folder.")
    @TextInputWidget(placeholder = "The usual folder")
    @ValueReference(Folder.class)
    String cacheFolder = "";

    @Advanced
    @Widget(
            title = "Clear the cache",
            description = "The first of two steps. The cache holds the translations of all workflows that use its"
                    + " folder, which must then be paid for again.")
    @ValueSwitchWidget
    @ValueProvider(ClearButton.class)
    @ValueReference(ClearButton.Switch.class)
    @Persistor(ClearButton.OffAtFirst.class)
    ClearButton.Intent clearing = ClearButton.Intent.KEEP;

    @Advanced
    @Widget(title = "Delete all translations now", description = "The second step. It cannot be undone.")
    @SimpleButtonWidget(ref = ClearButton.class)
    @Effect(predicate = ClearButton.IsIntended.class, type = Effect.EffectType.SHOW)
    @Nullable
    Void clear;

    @Advanced
    @Widget(title = "Requests at once", description = "From 1 to 16. Lower it if the service often limits the rate.")
    int requestsAtOnce = 4;

    @Advanced
    @Widget(title = "Time-out in seconds", description = "How long to wait for each reply.")
    int timeout = 120;

    static final class ChosenService implements ParameterReference<ServiceChoice> {}

    static final class Address implements ParameterReference<String> {}

    static final class Folder implements ParameterReference<String> {}

    static final class HasService implements EffectPredicateProvider {
        @Override
        public EffectPredicate init(PredicateInitializer dialog) {
            return dialog.getEnum(ChosenService.class)
                    .isOneOf(
                            ServiceChoice.GOOGLE,
                            ServiceChoice.DEEPL,
                            ServiceChoice.LIBRETRANSLATE,
                            ServiceChoice.APERTIUM);
        }
    }

    static final class TakesKey implements EffectPredicateProvider {
        @Override
        public EffectPredicate init(PredicateInitializer dialog) {
            return dialog.getEnum(ChosenService.class)
                    .isOneOf(ServiceChoice.GOOGLE, ServiceChoice.DEEPL, ServiceChoice.LIBRETRANSLATE);
        }
    }

    static final class TargetLanguage extends LanguageChoices {
        TargetLanguage() {
            super("Not given");
        }
    }
}
