package cubilete.club.rest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import cubilete.error.Refusal;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosterCsvTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ana\nJosé Luis",
                "Ana\r\n\r\nJosé Luis\r\n",
                "Ana\rJosé Luis\r",
                "\"Ana\"\n\"José Luis\"\n",
                "Ana,,\n,,\nJosé Luis,,\n",
                "Ana;\nJosé Luis;\n",
                "name\nAna\nJosé Luis",
                "Class 3B\n\nname\nAna\nJosé Luis",
                "Curso 3B;\nnombre;edad\nAna;9\nJosé Luis;10",
                " Nombre \nAna\nJosé Luis",
                "id,Name,mail\n1,Ana,a\n2,José Luis,\"b,c\"",
                "Nota;NOMBRE\n7,5;Ana\n8;José Luis",
                "name\tage\nAna\t9\nJosé Luis\t10",
                "sep=;\nnombre;curso\nAna;3\nJosé Luis;3"
            })
    void namesAreReadAsSpreadsheetsSaveThem(String file) {
        assertThat(RosterCsv.names(file)).containsExactly("Ana", "José Luis");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"\"Pérez, Ana\"", "nombre\nPérez, Ana", "name,age\n\"Pérez, Ana\",9", "nombre;edad\nPérez, Ana;9"
            })
    void aNameMayHoldAComma(String file) {
        assertThat(RosterCsv.names(file)).containsExactly("Pérez, Ana");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Ana,9|several columns at line 1",
                "Ana/Juan;9|several columns at line 2",
                "\"Ana|not CSV",
                "name,age/Ana,9/,10|line 3 must have 1 to 40"
            })
    void whatMightBeMisreadIsRefusedWithItsLine(String file, String told) {
        assertThatThrownBy(() -> RosterCsv.names(file.replace('/', '\n')))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(told);
    }
}
