package cubilete.club.roster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cubilete.error.Refusal;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In these files a slash between spaces stands for a line break. */
class RosterCsvTest {
    private static Roster read(String file) {
        return RosterCsv.headed(file.replace(" / ", "\n"), Optional.empty());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name",
                "NAMES",
                "Nombres",
                "Alumno/a",
                "alumnos/as",
                "Student",
                "Full name",
                "full_name",
                "Apellido y nombre",
                "Nombre y apellidos",
                "Apellido(s) y Nombre(s)",
                "\"Apellidos, Nombre\"",
                "Nombre completo",
                "Nombre del alumno",
                "Student's name",
                "Student Name:",
                "Nómbre",
                "Jugador(a)",
                "Estudiante"
            })
    void aHeadingIsKnownInEitherLanguage(String heading) {
        assertThat(read(heading + " / Eva Gil").names()).containsExactly("Eva Gil");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Nombre,Apellido(s) / Lucía,Ferrer / Lucía,Soto Gil",
                "First name,Last name / Lucía,Ferrer / Lucía,Soto Gil",
                "LastName;FirstName;Grade / Ferrer;Lucía;7,5 / Soto Gil;Lucía;8",
                "Student,Surname,Given name / 17,Ferrer,Lucía / 18,Soto Gil,Lucía",
                "Segundo apellido;Primer apellido;Nombre / ;Ferrer;Lucía / Gil;Soto;Lucía",
                "Apellido 1;Apellido 2;Nombre / Ferrer;;Lucía / Soto;Gil;Lucía",
                "Apellido paterno\tApellido materno\tNombres / Ferrer\t\tLucía / Soto\tGil\tLucía",
                "Nombre(s),Paterno,Materno / Lucía,Ferrer, / Lucía,Soto,Gil",
                "Nombre,Ap. Paterno,A. Materno / Lucía,Ferrer, / Lucía,Soto,Gil",
                "Forename,Last Name (legal) / Lucía,Ferrer / Lucía,Soto\u00A0 Gil",
                "Curso;Nombre;Apellido;Rol / 3B;Lucía;Ferrer;Estudiante / 3B;Lucía;Soto Gil;Estudiante",
                "First,Middle name,Last / Lucía,,Ferrer / Lucía,Soto,Gil",
                "Full name,First name,Last name / Lucía Ferrer,Lucía,Ferrer / Lucía Soto Gil,Lucía,Soto",
                "Apellido del padre,Nombre de usuario,Alumno / Paz,lf,Lucía Ferrer / Ríos,ls,Lucía Soto Gil"
            })
    void surnamesAreJoinedToNames(String file) {
        assertThat(read(file).names()).containsExactly("Lucía Ferrer", "Lucía Soto Gil");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name\r\nAna\r\n\r\nJosé Luis\r\n",
                "name\rAna\rJosé Luis\r",
                "\"name\" / \"Ana\" / \"José Luis\"",
                "name,, / Ana,, / ,, / José Luis,,",
                "name / Ana; / José Luis;",
                "name / Ana, / José Luis",
                "nombre;curso / Ana;3; / José Luis;3;",
                "Class 3B /  / name / Ana / José Luis",
                " Nombre  / Ana / José Luis",
                "id,Name,mail / 1,Ana,a / 2,José Luis,\"b,c\"",
                "Nota;NOMBRE / 7,5;Ana / 8;José Luis",
                "sep=| / nombre|curso / Ana|3 / José Luis|3",
                "sep=: / nombre:curso / Ana:3 / José Luis:3",
                "Nombre / Ana / NOMBRE / José Luis",
                "Curso 3B; / Nº;Nombre / 1;Ana / Curso 3B; / Nº;Nombre / 2;José Luis",
                "Name,Role / Ana,Student / José Luis,Student",
                "Role,Name / Student,Ana / Teacher,José Luis",
                "Alumno;Rol / Ana;Alumno / José Luis;Alumno"
            })
    void namesAreReadAsSpreadsheetsSaveThem(String file) {
        assertThat(read(file).names()).containsExactly("Ana", "José Luis");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "nombre / Pérez, Ana",
                "name,age / \"Pérez, Ana\",9",
                "nombre;edad / Pérez, Ana;9",
                "Nº;Apellido, Nombre / 1;Pérez, Ana"
            })
    void aNameMayHoldAComma(String file) {
        assertThat(read(file).names()).containsExactly("Pérez, Ana");
    }

    @Test
    void nobodyIsTakenForAHeadingOrATitle() {
        assertThat(read("Eva Gil / name / Nombre 1 / Student A / Eva Gil").names())
                .containsExactly("Nombre 1", "Student A", "Eva Gil");
    }

    @Test
    void whatStoodAboveTheHeadingIsTold() {
        assertThat(read("sep=; / Escuela 12;; / ;; / Curso;3B; / Nº;Nombre; / 1;Ana;")
                        .ignoredLines())
                .containsExactly("Escuela 12", "Curso;3B");
    }

    @Test
    void aHeadingMayBeNamedOrDeclaredAbsent() {
        assertThat(RosterCsv.headed("Nombre;3B\nNº;Chicós\n1;Ana", Optional.of("CHICOS"))
                        .names())
                .containsExactly("Ana");
        assertThat(RosterCsv.headed("Nº;Nombre\n17;Ana", Optional.of("nº")).names())
                .containsExactly("17");
        assertThat(RosterCsv.unheaded("Ana;\nPérez, Luis;\n").names()).containsExactly("Ana", "Pérez, Luis");
        assertThatThrownBy(() -> RosterCsv.headed("Nombre\nAna", Optional.of("Chicos")))
                .hasMessageContainingAll("\"Chicos\" is none", "\"Nombre\"");
        assertThatThrownBy(() -> RosterCsv.unheaded("Ana\nJuan,9"))
                .hasMessageContaining("line 2 \"Juan,9\" has several columns");
        assertThatThrownBy(() -> RosterCsv.unheaded("Nombre\nAna"))
                .hasMessageContaining("line 1 \"Nombre\" looks like a heading");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '~', textBlock = """
            Chicos / Ana                                   ¦ Its first line is "Chicos"
            Ana Gil / Juan Paz                             ¦ Its first line is "Ana Gil"
            Apellido,Curso / Gil,3                         ¦ no heading
            Chicos,Rol / Ana,Alumno / Juan,Alumno          ¦ no heading
            Nombre / Ana / Total                           ¦ line 3 "Total" does not look like a person
            Nombre;Nota / Ana;7 / Total: 1;7               ¦ line 3
            Nº;Nombre / 1;Ana / Total;1 alumno             ¦ line 3
            Nombre / Ana / 2 alumnos                       ¦ line 3
            Nº;Nombre / 1;Ana / ;Firma del docente         ¦ line 3
            Nombre;Curso / Varones; / Juan;3               ¦ line 2
            Nombre / Ana / Curso 3B / Nombre / Juan        ¦ line 3
            Student,ID / Points Possible, / Ana,7          ¦ line 2
            Nombre:;Marta Gil / Lista;Curso / Ana;3        ¦ no heading
            Nombre;Apellido del padre / Ana;Gil            ¦ "Apellido del padre", which may or may not be
            Nombre / Ana / 25                              ¦ line 3
            Nombre / #N/A                                  ¦ line 2
            ```csv / Nombre / Ana / ```                    ¦ line 4
            Nombre;Nota / Ana;7 /  / Impreso el lunes      ¦ line 4
            3A / Nombre / Ana / 3B / Nombre / Juan         ¦ line 4 "3B"
            Nombre;Lengua / Nº;Nombre / 1;Ana              ¦ line 2 "Nº;Nombre" could be the heading, and so could line 1
            Alumnos / Nº;Nombre / 1;Ana                    ¦ line 2 "Nº;Nombre" could be the heading
            Alumno,Nombre / 17,Ana                         ¦ Alumno, Nombre
            Nombre / Ana;3                                 ¦ line 2 "Ana;3" has more columns
            Nombre / Ana,3                                 ¦ line 2 "Ana,3" has more columns
            nombre,curso / Pérez, Ana,3                    ¦ line 2
            name,age / Ana,9 / ,10                         ¦ line 3
            sep=; / name;note / Ana;"a / b" / Luis / ANA   ¦ line 6 repeats ANA, who is also at line 3
            "name / Ana                                    ¦ not CSV
            name                                           ¦ 1 to 1,000 names
            """)
    void whatMightBeMisreadIsRefusedWithItsLine(String file, String told) {
        assertThatThrownBy(() -> read(file)).isInstanceOf(Refusal.class).hasMessageContaining(told);
    }
}
