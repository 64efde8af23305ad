package cubilete.club.rest;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.platform.json.Json;
import cubilete.platform.json.Page;
import cubilete.platform.json.Presentation;
import cubilete.platform.retry.Answer;
import cubilete.text.Grid;
import cubilete.text.Language;
import cubilete.text.Message;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An answer in the form that was asked for. */
public final class Answers {
    private Answers() {}

    public static Answer of(Presentation how, Object json, Function<Language, String> text) {
        return new Answer(
                0, null, how.isText(), how.isText() ? text.apply(how.language()).getBytes(UTF_8) : Json.bytes(json));
    }

    public static Answer of(Presentation how, Object json, List<Message> lines) {
        return of(how, json, language -> language.say(Message.lines(lines)) + "\n");
    }

    public static Answer at(String location, Answer answer) {
        return new Answer(0, location, answer.isText(), answer.body());
    }

    /**
     * A page, which as text is a table.
     *
     * @param headings words the columns' headings, with a bar between them
     * @param leftAligned how many of the columns are words
     */
    public static <T> Answer page(
            Presentation how,
            String name,
            Page<T> page,
            String headings,
            int leftAligned,
            BiFunction<T, Language, List<@Nullable Object>> cells) {
        return page(how, page.json(name), page, headings, leftAligned, cells);
    }

    /** The same, where the JSON is not simply that of the items. */
    public static <T> Answer page(
            Presentation how,
            ObjectNode json,
            Page<T> page,
            String headings,
            int leftAligned,
            BiFunction<T, Language, List<@Nullable Object>> cells) {
        return of(
                how,
                json,
                language -> table(page.items(), headings, leftAligned, cells, language)
                        + (page.next() == null ? "" : language.say("club.view.more", "cursor", page.next()) + "\n"));
    }

    public static <T> String table(
            List<T> items,
            String headings,
            int leftAligned,
            BiFunction<T, Language, List<@Nullable Object>> cells,
            Language language) {
        var grid = Grid.headed(language.say(headings));
        items.forEach(item -> grid.row(cells.apply(item, language).stream()
                .map(cell -> show(cell, language))
                .toList()));
        return items.isEmpty() ? language.say("club.view.empty") + "\n" : grid.draw(leftAligned);
    }

    public static @Nullable Message yes(boolean isSo) {
        return isSo ? Message.of("club.view.yes") : null;
    }

    public static List<@Nullable Object> cells(@Nullable Object... cells) {
        return Arrays.asList(cells);
    }

    private static String show(@Nullable Object cell, Language language) {
        if (cell instanceof Double figure) {
            return language.decimal(figure);
        }
        return cell instanceof Message message ? language.say(message) : Objects.toString(cell, "");
    }
}
