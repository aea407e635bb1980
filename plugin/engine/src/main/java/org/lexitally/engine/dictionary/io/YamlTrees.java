package org.lexitally.engine.dictionary.io;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.lexitally.engine.api.InputException;
import org.lexitally.engine.internal.cells.Counted;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Parse;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionEndEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Reads YAML as a {@link Tree}, from the parser's events. No object is built and no scalar is given a type. */
final class YamlTrees {
    static final int MOST_CHARACTERS = 50_000_000;

    /** What all aliases together may stand for. */
    static final int MOST_ALIASED_VALUES = 1_000_000;

    /** The parser copies its buffer each time it refills it, which a long scalar would make it do very often. */
    private static final int BUFFER = 1 << 20;

    private static final Pattern PLAIN_TAG =
            Pattern.compile("!|tag:yaml.org,2002:(?:str|seq|map|omap|int|float|bool|null)");
    private static final String QUOTES =
            " Put an entry in quote marks if it opens with a sign such as *, # or @, or holds \": \".";

    private final String file;
    private final List<String> lines;
    private final Iterator<Event> events;
    private final Map<Anchor, Anchored> anchors = new HashMap<>();
    private long values;
    private long aliased;

    private record Anchored(Tree tree, long values) {}

    private YamlTrees(String file, String text, Iterator<Event> events) {
        lines = text.lines().toList();
        this.file = file;
        this.events = events;
    }

    static Tree parse(String file, String text) {
        if (text.length() > MOST_CHARACTERS) {
            throw new InputException(file + " has more than " + Counted.of(MOST_CHARACTERS, "character")
                    + ", which is the limit for YAML. Save it as a table.");
        }
        var settings = LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(Math.min(BUFFER, text.length() + 2))
                .build();
        try {
            List<Tree> documents = new YamlTrees(
                            file, text, new Parse(settings).parseString(text).iterator())
                    .values(0, false);
            return documents.size() == 1 ? documents.get(0) : new Tree(Tree.Kind.LIST, 1, "", null, documents);
        } catch (MarkedYamlEngineException e) {
            String problem = String.valueOf(e.getProblem());
            throw new InputException(file + ", line " + line(e.getProblemMark()) + ": this is not valid YAML: "
                    + problem + "." + (problem.contains("TAB") ? "" : QUOTES));
        } catch (YamlEngineException | IllegalArgumentException e) {
            throw new InputException(file + " is not valid YAML: " + e.getMessage() + ".", ReadingSettings.FORMAT);
        }
    }

    private static long line(Optional<Mark> mark) {
        return mark.map(Mark::getLine).orElse(0) + 1L;
    }

    private List<Tree> values(int depth, boolean keyed) {
        List<Tree> found = new ArrayList<>();
        Tree key = null;
        while (events.hasNext()) {
            Event event = events.next();
            if (event instanceof CollectionEndEvent) {
                break;
            }
            if (!(event instanceof NodeEvent node)) {
                continue;
            }
            Tree value = value(node, depth);
            if (keyed && key == null) {
                key = value;
            } else if (key != null && key.kind() != Tree.Kind.SCALAR) {
                throw new InputException(
                        file + ", line " + key.line() + ": a category's name must be one piece of text." + QUOTES);
            } else {
                value = key != null && node instanceof ScalarEvent scalar ? unfolded(scalar, value) : value;
                // What YAML merges in with << is part of this category, as if it had no key.
                found.add(
                        key == null
                                ? value
                                : value.named("<<".equals(key.text()) ? "" : Objects.toString(key.text(), "")));
                key = null;
            }
        }
        return found;
    }

    /** YAML joins the lines under a key into one phrase. Typed without dashes or commas, each is an entry. */
    private Tree unfolded(ScalarEvent scalar, Tree value) {
        int first = (int) line(scalar.getStartMark()) - 1;
        int last = (int) line(scalar.getEndMark()) - 1;
        if (!scalar.isPlain()
                || first == last
                || last >= lines.size()
                || scalar.getValue().contains(",")) {
            return value;
        }
        List<String> own = new ArrayList<>(lines.subList(first, last + 1));
        own.set(0, own.get(0).replaceFirst("^[^:]*: ", ""));
        return Tree.scalar(value.line(), "", String.join("\n", own).replaceAll(" #.*", ""));
    }

    private Tree value(NodeEvent event, int depth) {
        long line = line(event.getStartMark());
        Tree.checkDepth(file, line, depth);
        if (event instanceof AliasEvent alias) {
            return aliased(alias, line);
        }
        Optional<String> tag =
                event instanceof ScalarEvent scalar ? scalar.getTag() : ((CollectionStartEvent) event).getTag();
        if (tag.isPresent() && !PLAIN_TAG.matcher(tag.get()).matches()) {
            throw new InputException(
                    file + ", line " + line + ": the tag " + tag.get() + " has no place in a dictionary." + QUOTES);
        }
        long before = values++;
        boolean keyed = event.getEventId() == Event.ID.MappingStart;
        Tree tree = event instanceof ScalarEvent scalar
                ? Tree.scalar(line, "", scalar.isPlain() && scalar.getValue().equals("~") ? null : scalar.getValue())
                : new Tree(keyed ? Tree.Kind.MAPPING : Tree.Kind.LIST, line, "", null, values(depth + 1, keyed));
        event.getAnchor().ifPresent(anchor -> anchors.put(anchor, new Anchored(tree, values - before)));
        return tree;
    }

    private Tree aliased(AliasEvent alias, long line) {
        Anchored known = anchors.get(alias.getAlias());
        if (known == null) {
            throw new InputException(
                    file + ", line " + line + ": in YAML, *" + alias.getAlias().getValue()
                            + " refers to an earlier part, and there is none of that name." + QUOTES);
        }
        values += known.values();
        aliased += known.values();
        if (aliased > MOST_ALIASED_VALUES) {
            throw new InputException(file + ", line " + line + ": its aliases stand for more than "
                    + Counted.of(MOST_ALIASED_VALUES, "value") + ", which is the limit.");
        }
        return known.tree();
    }
}
