package cubilete.generala;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import cubilete.error.Reason;
import cubilete.game.GameCodec;
import cubilete.generala.rules.Box;
import cubilete.generala.rules.Escaleras;
import cubilete.generala.rules.GeneralaPreset;
import cubilete.generala.rules.HouseRules;
import cubilete.platform.json.Fields;
import cubilete.platform.json.Form;
import cubilete.platform.json.Json;
import cubilete.platform.json.Value;
import cubilete.platform.json.Values;
import cubilete.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** House rules as JSON. Requests, answers and the store all use this one form. */
public final class HouseRulesJson {

    private static final String FIELDS = "preset boxes rounds points servedBonus servedPoints escaleras strictPatterns"
            + " servedOnAnyFullThrow servedGeneralaWins crossGeneralaDobleFirst throws fiveAlikeIsFull";

    public static final Value<Box> BOX = Values.word(Box.class, HouseRulesJson::otherNames);
    public static final Form<HouseRules> RULES = Form.of(FIELDS, fields -> read(preset(fields), fields));
    public static final Function<String, HouseRules> STORED = GameCodec.remembering(RULES);
    public static final Form<ObjectNode> IN_FULL = Form.of(FIELDS, fields -> {
        var preset = preset(fields);
        return write(preset, read(preset, fields));
    });

    private static final Value<GeneralaPreset> PRESET = Values.word(GeneralaPreset.class);
    private static final Value<Escaleras> ESCALERAS = Values.word(Escaleras.class);
    private static final Value<Integer> POINTS = Values.number(0, HouseRules.MAX_POINTS);
    private static final Value<Map<Box, Integer>> POINTS_BY_BOX = Values.map(HouseRulesJson::namedBox, POINTS);

    private HouseRulesJson() {}

    /** In the card's order. */
    static ObjectNode byBox(Map<Box, Integer> points) {
        var json = Json.object();
        new TreeMap<>(points).forEach((box, value) -> json.put(Words.of(box), value));
        return json;
    }

    static ArrayNode words(List<Box> boxes) {
        return Json.texts(boxes.stream().map(Words::of).toList());
    }

    private static GeneralaPreset preset(Fields fields) {
        return fields.get("preset", PRESET).orElse(GeneralaPreset.STANDARD);
    }

    private static HouseRules read(GeneralaPreset preset, Fields fields) {
        var base = preset.rules();
        int most = Box.values().length;
        var boxes = fields.get("boxes", Values.list(most, BOX)).orElse(base.boxes());
        var points = new HashMap<>(base.points());
        fields.get("points", POINTS_BY_BOX).ifPresent(points::putAll);
        return new HouseRules(
                boxes,
                fields.get("rounds", Values.number(1, most)).orElse(Math.min(base.rounds(), boxes.size())),
                points,
                fields.get("servedBonus", POINTS).orElse(base.servedBonus()),
                fields.get("servedPoints", POINTS_BY_BOX).orElse(base.servedPoints()),
                fields.get("escaleras", ESCALERAS).orElse(base.escaleras()),
                fields.get("strictPatterns", Values.FLAG).orElse(base.strictPatterns()),
                fields.get("servedOnAnyFullThrow", Values.FLAG).orElse(base.servedOnAnyFullThrow()),
                fields.get("servedGeneralaWins", Values.FLAG).orElse(base.servedGeneralaWins()),
                fields.get("crossGeneralaDobleFirst", Values.FLAG).orElse(base.crossGeneralaDobleFirst()),
                fields.get("throws", Values.number(1, HouseRules.MAX_THROWS)).orElse(base.throwsPerTurn()),
                fields.get("fiveAlikeIsFull", Values.FLAG).orElse(base.fiveAlikeIsFull()));
    }

    private static ObjectNode write(GeneralaPreset preset, HouseRules rules) {
        var json = Json.object().put("preset", Words.of(preset));
        json.set("boxes", words(rules.boxes()));
        json.put("rounds", rules.rounds()).set("points", byBox(rules.points()));
        json.put("servedBonus", rules.servedBonus()).set("servedPoints", byBox(rules.servedPoints()));
        return json.put("escaleras", Words.of(rules.escaleras()))
                .put("strictPatterns", rules.strictPatterns())
                .put("servedOnAnyFullThrow", rules.servedOnAnyFullThrow())
                .put("servedGeneralaWins", rules.servedGeneralaWins())
                .put("crossGeneralaDobleFirst", rules.crossGeneralaDobleFirst())
                .put("throws", rules.throwsPerTurn())
                .put("fiveAlikeIsFull", rules.fiveAlikeIsFull());
    }

    private static Box namedBox(String path, JsonNode json) {
        var box = BOX.read(path, json);
        if (box.isNumber()) {
            throw Reason.CONFLICT.at(path, "generala.field.number-box");
        }
        return box;
    }

    private static List<String> otherNames(Box box) {
        return switch (box) {
            case ONES -> List.of("1", "uno", "unos", "ases");
            case TWOS -> List.of("2", "dos", "doses");
            case THREES -> List.of("3", "tres", "treses");
            case FOURS -> List.of("4", "cuatro", "cuatros");
            case FIVES -> List.of("5", "cinco", "cincos");
            case SIXES -> List.of("6", "seis", "seises");
            case POKER -> List.of("póquer");
            case GENERALA_DOBLE -> List.of("doble generala");
            case DOBLE, ESCALERA, FULL, GENERALA -> List.of();
        };
    }
}
