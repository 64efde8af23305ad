package cubilete.club.roster;

import cubilete.club.sheet.Sheet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the heading of a column says that it holds, in English or Spanish. It goes by words, so their order is free. */
enum Heading {
    /** {@code Full name}, {@code Apellido y nombre}. */
    WHOLE,
    /** {@code Name}, {@code Nombres}, {@code Student's first name}: whole, unless surnames stand beside it. */
    NAME,
    /** {@code Middle name}, {@code Segundo nombre}. */
    MIDDLE,
    SURNAME,
    SECOND_SURNAME,
    /** {@code Student}, {@code Alumno/a}. A column of roles has these words as its values. */
    PERSON,
    OTHER;

    /** {@code alumno/a}, {@code apellido(s)}, {@code student's}. */
    private static final Pattern ENDING = Pattern.compile("(?<=\\p{L})(/[ao]?s?|\\((?:[ao]?s?|es)\\)|['’]s)(?!\\p{L})");

    /** No separator of cells is among these, so two headings that were read as one cell are none. */
    private static final Pattern BETWEEN_WORDS = Pattern.compile(
            "(?:, |[ _./&+:*()°ºª-])+|(?<=\\p{L})(?=\\d)|(?<=first|last|full|given|middle|family)(?=name)");

    private static final Pattern SURNAME_WORD = Pattern.compile("(?i)apell?ido|surname|(last|family)[ _-]?name");

    private static final Set<String> NAMES = words("name names nombre nombres forename forenames");
    private static final Set<String> SURNAMES =
            words("surname surnames apellido apellidos ap ape apell paterno materno last family");
    private static final Set<String> PEOPLE =
            words("student students pupil pupils player players member members participant participants"
                    + " alumno alumna alumnos alumnas alumnado estudiante estudiantes jugador jugadora jugadores jugadoras"
                    + " miembro miembros socio socia socios socias participante participantes");
    private static final Set<String> WHOLES = words("full complete completo completos");
    private static final Set<String> FIRSTS = words("first given pila primer primero paterno 1 1er 1o 1st");
    private static final Set<String> SECONDS = words("second middle segundo materno 2 2do 2o 2nd");
    private static final Set<String> FILLERS = words("and of the or legal official a y e o de del la las el los");

    static Heading of(String cell) {
        // No heading is so long, and a file may have thousands of cells.
        if (cell.isEmpty() || cell.length() > 60) {
            return OTHER;
        }
        var words = BETWEEN_WORDS
                .splitAsStream(ENDING.matcher(Sheet.plain(cell)).replaceAll(""))
                .filter(word -> !word.isEmpty() && !FILLERS.contains(word))
                .toList();
        if (words.isEmpty() || !words.stream().allMatch(Heading::isKnown)) {
            return OTHER;
        }
        Predicate<Set<String>> has = some -> words.stream().anyMatch(some::contains);
        if (has.test(SURNAMES)) {
            // The "name" of "last name" is no first name.
            boolean both = (words.contains("last") || words.contains("family"))
                    ? words.contains("first") || words.contains("given")
                    : has.test(NAMES);
            if (both) {
                return WHOLE;
            }
            return has.test(SECONDS) ? SECOND_SURNAME : SURNAME;
        } else if (has.test(NAMES) || words.equals(List.of("first"))) {
            if (has.test(WHOLES)) {
                return WHOLE;
            }
            return has.test(SECONDS) ? MIDDLE : NAME;
        }
        return PEOPLE.containsAll(words) ? PERSON : OTHER;
    }

    /** Whether it speaks of surnames, though it may not say whose. */
    static boolean mentionsSurnames(String cell) {
        return SURNAME_WORD.matcher(cell).find();
    }

    /** Whether a column so headed is enough to name someone. */
    boolean names() {
        return this == WHOLE || this == NAME || this == PERSON;
    }

    private static boolean isKnown(String word) {
        return Stream.of(NAMES, SURNAMES, PEOPLE, WHOLES, FIRSTS, SECONDS).anyMatch(some -> some.contains(word));
    }

    private static Set<String> words(String spaced) {
        return Set.of(spaced.split(" "));
    }
}
