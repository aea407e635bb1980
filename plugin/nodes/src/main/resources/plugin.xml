<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.knime.workbench.repository.categories">
    <category path="/community" level-id="lexitally" name="Lexitally" icon="org/lexitally/nodes/text/scorer.png"
        description="Dictionary scores for texts in many languages, and tests of whether they can be compared"/>
  </extension>
  <extension point="org.knime.workbench.repository.nodes">
    <node category-path="/community/lexitally"
        factory-class="org.lexitally.nodes.dictionary.DictionaryReaderNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.dictionary.DictionaryReaderNodeFactory"
        factory-class="org.lexitally.nodes.dictionary.TableToDictionaryNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.dictionary.TableToDictionaryNodeFactory"
        factory-class="org.lexitally.nodes.dictionary.BuiltinDictionaryNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.dictionary.BuiltinDictionaryNodeFactory"
        factory-class="org.lexitally.nodes.dictionary.DictionaryCheckerNodeFactory2"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.dictionary.DictionaryCheckerNodeFactory2"
        factory-class="org.lexitally.nodes.dictionary.CategoryMatcherNodeFactory2"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.dictionary.CategoryMatcherNodeFactory2"
        factory-class="org.lexitally.nodes.dictionary.DictionaryWriterNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.dictionary.DictionaryWriterNodeFactory"
        factory-class="org.lexitally.nodes.workbench.TextSegmenterNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.dictionary.DictionaryWriterNodeFactory"
        factory-class="org.lexitally.nodes.text.LanguageDetectorNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.workbench.TextSegmenterNodeFactory"
        factory-class="org.lexitally.nodes.text.TokenizerNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.text.TokenizerNodeFactory"
        factory-class="org.lexitally.nodes.text.CategoryScorerNodeFactory2"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.text.CategoryScorerNodeFactory2"
        factory-class="org.lexitally.nodes.workbench.MatchFinderNodeFactory2"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.workbench.MatchFinderNodeFactory2"
        factory-class="org.lexitally.nodes.workbench.CategoryReliabilityNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.workbench.CategoryReliabilityNodeFactory"
        factory-class="org.lexitally.nodes.workbench.StyleMatchingNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.workbench.StyleMatchingNodeFactory"
        factory-class="org.lexitally.nodes.arc.NarrativeArcNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.arc.NarrativeArcNodeFactory"
        factory-class="org.lexitally.nodes.words.WordStatisticsNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.words.WordStatisticsNodeFactory"
        factory-class="org.lexitally.nodes.themes.MeaningExtractorNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.themes.MeaningExtractorNodeFactory"
        factory-class="org.lexitally.nodes.statistics.AgreementNodeFactory3"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.statistics.AgreementNodeFactory3"
        factory-class="org.lexitally.nodes.statistics.LanguageStandardizerNodeFactory3"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.statistics.LanguageStandardizerNodeFactory3"
        factory-class="org.lexitally.nodes.statistics.LanguageStandardizerApplyNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.statistics.LanguageStandardizerApplyNodeFactory"
        factory-class="org.lexitally.nodes.equivalence.EquivalenceTestNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.equivalence.EquivalenceTestNodeFactory"
        factory-class="org.lexitally.nodes.separability.LanguageSeparabilityNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.separability.LanguageSeparabilityNodeFactory"
        factory-class="org.lexitally.nodes.explain.DisagreementExplainerNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.explain.DisagreementExplainerNodeFactory"
        factory-class="org.lexitally.nodes.expand.DictionaryExpanderNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.expand.DictionaryExpanderNodeFactory"
        factory-class="org.lexitally.nodes.dictionary.DictionaryTranslatorNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.dictionary.DictionaryTranslatorNodeFactory"
        factory-class="org.lexitally.nodes.translation.TextTranslatorNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.translation.TextTranslatorNodeFactory"
        factory-class="org.lexitally.nodes.alignment.AlignmentCheckNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.alignment.AlignmentCheckNodeFactory"
        factory-class="org.lexitally.nodes.statistics.PairedDifferencesNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.statistics.PairedDifferencesNodeFactory"
        factory-class="org.lexitally.nodes.statistics.GroupComparisonNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.statistics.GroupComparisonNodeFactory"
        factory-class="org.lexitally.nodes.sentiment.SentimentScorerNodeFactory2"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.sentiment.SentimentScorerNodeFactory2"
        factory-class="org.lexitally.nodes.validation.ValidationSampleNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.validation.ValidationSampleNodeFactory"
        factory-class="org.lexitally.nodes.validation.ScoreCalibratorNodeFactory"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.validation.ScoreCalibratorNodeFactory"
        factory-class="org.lexitally.nodes.matchinglaw.MatchingLawNodeFactory2"/>
    <node category-path="/community/lexitally"
        after="org.lexitally.nodes.dictionary.DictionaryWriterNodeFactory"
        factory-class="org.lexitally.nodes.transcript.TranscriptReaderNodeFactory"/>
    <node category-path="/community/lexitally" deprecated="true"
        factory-class="org.lexitally.nodes.text.CategoryScorerNodeFactory"/>
    <node category-path="/community/lexitally" deprecated="true"
        factory-class="org.lexitally.nodes.sentiment.SentimentScorerNodeFactory"/>
    <node category-path="/community/lexitally" deprecated="true"
        factory-class="org.lexitally.nodes.workbench.MatchFinderNodeFactory"/>
    <node category-path="/community/lexitally" deprecated="true"
        factory-class="org.lexitally.nodes.dictionary.DictionaryCheckerNodeFactory"/>
    <node category-path="/community/lexitally" deprecated="true"
        factory-class="org.lexitally.nodes.dictionary.CategoryMatcherNodeFactory"/>
    <node category-path="/community/lexitally" deprecated="true"
        factory-class="org.lexitally.nodes.statistics.AgreementNodeFactory2"/>
    <node category-path="/community/lexitally" deprecated="true"
        factory-class="org.lexitally.nodes.statistics.LanguageStandardizerNodeFactory2"/>
    <node category-path="/community/lexitally" deprecated="true"
        factory-class="org.lexitally.nodes.matchinglaw.MatchingLawNodeFactory"/>
  </extension>
  <!-- Tables, plain text, JSON, XML and YAML are left to other readers, since most such files are no dictionaries. -->
  <extension point="org.knime.workbench.repository.registeredFileExtensions">
    <FileExtensionMapping NodeFactory="org.lexitally.nodes.dictionary.DictionaryReaderNodeFactory">
      <FileExtension extension=".dic"/>
      <FileExtension extension=".dicx"/>
      <FileExtension extension=".cat"/>
      <FileExtension extension=".ykd"/>
      <FileExtension extension=".lcd"/>
      <FileExtension extension=".lc3"/>
    </FileExtensionMapping>
  </extension>
</plugin>
