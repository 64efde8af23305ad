package cubilete.club;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import cubilete.testing.Api;
import cubilete.testing.Exchange;
import io.quarkus.test.junit.QuarkusTest;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RosterTest {
    private static final String CSV = "text/csv; charset=utf-8";

    private Family club;
    private Api sara;
    private String roster;

    @BeforeEach
    void found() {
        club = Family.of("Juan");
        sara = club.as("Sara");
        roster = club.path + "/roster";
    }

    private Exchange send(String query, String type, String file) {
        return sara.loosely().send("POST", roster + query, type, file.getBytes(UTF_8));
    }

    private List<String> members() {
        return club.read("/members").each("/members", "name");
    }

    @Test
    void lastWeeksListAddsOnlyWhoIsNew() {
        var added = send("", CSV, "Curso 3B\nNº;Nombre\n1;JUAN\n2;Inés\n").expect(200);
        assertThat(added.each("/members", "name")).containsExactly("Inés");
        assertThat(List.of(added.at("/existing"), added.at("/ignoredLines")))
                .containsExactly("['Juan']", "['Curso 3B']");
        assertThat(club.redeem(added.at("/members/0/code")).at("/name")).isEqualTo("Inés");

        var again = sara.post(roster, "{'names': ['Juan', 'Inés']}").expect(200);
        assertThat(List.of(again.at("/members"), again.at("/existing"))).containsExactly("[]", "['Juan','Inés']");
        assertThat(sara.inText()
                        .post(roster + "?lang=es", "{'names': ['Juan']}")
                        .text())
                .isEqualTo("Ya son miembros: Juan\n");
    }

    @Test
    void aFaultAddsNobody() {
        sara.post(roster, "{'names': ['Ana', 'Eva', 'ANA']}").refused(400, "invalid-request", "names[2]", "names[0]");
        send("?lang=es", CSV, "name\nAna\nEva\nAna").refused(400, "invalid-request", "línea 4", "línea 2");
        send("", "text/plain", "name\nAna").refused(400, "invalid-request", "text/csv");
        sara.post(roster + "?column=name", "{'names': ['Ana']}").refused(400, "invalid-request", "column");
        for (var unclear : List.of("?dryRun=yes", "?dryRun=", "?dryRun")) {
            sara.post(roster + unclear, "{'names': ['Ana']}").refused(400, "invalid-request", "true or false");
        }
        assertThat(members()).containsExactly("Sara", "Juan");
    }

    @Test
    void aFileSaysItsCharsetAndWhereItsNamesAre() {
        var fromAMac = "Chicos\nJosé Núñez".getBytes(Charset.forName("x-MacRoman"));
        sara.send("POST", roster + "?column=Chicos", CSV, fromAMac)
                .refused(400, "invalid-request", "UTF-8", "charset=macintosh");
        sara.send("POST", roster + "?column=Chicos", "text/csv; charset=macintosh", fromAMac)
                .expect(200);
        send("", CSV + "; header=absent", "Eva Gil").expect(200);
        assertThat(members()).containsExactly("Sara", "Juan", "José Núñez", "Eva Gil");
    }

    @Test
    void aDryRunStoresNothingNotEvenItsKey() {
        var before = club.read("").text();
        var keyed = sara.with("Idempotency-Key", "one");
        var body = "{'names': ['Juan', 'Eva']}";
        assertThat(keyed.post(roster + "?dryRun=true", body).expect(200).at(""))
                .isEqualTo("{'members':[{'name':'Eva'}],'existing':['Juan'],'ignoredLines':[]}");
        club.as("Juan").post(roster + "?dryRun=true", body).refused(403, "not-allowed");
        assertThat(club.read("").text()).isEqualTo(before);
        assertThat(keyed.post(roster, body).expect(200).at("/members/0/code")).isNotEmpty();
    }

    @Test
    void anotherColumnIsAnotherRequest() {
        sara = sara.with("Idempotency-Key", "one");
        send("?column=a", CSV, "a,b\nAna,Bea").expect(200);
        send("?column=a&lang=es&_=1", CSV, "a,b\nAna,Bea").expect(200);
        send("?column=b", CSV, "a,b\nAna,Bea").refused(422, "idempotency-key-reused");
    }

    @Test
    void aThousandGetACodeEach() {
        var thousand = IntStream.range(0, 1_000)
                .mapToObj(number -> "Pupil " + number + "\n")
                .collect(joining());
        send("", CSV, "name\nAna\n" + thousand).refused(400, "invalid-request", "1,000");
        assertThat(send("", CSV, "name\n" + thousand).each("/members", "code"))
                .hasSize(1_000)
                .doesNotHaveDuplicates();
    }

    @Test
    void aNewcomerWhoDiffersOnlyInAccentsIsPointedOut() {
        var family = Family.of("Rocío", "Tomas");
        var tried = family.as("Sara")
                .post(family.path + "/roster?dryRun=true", "{'names': ['Rocio', 'Tomás', 'Eva', 'Inés', 'Ines']}");
        assertThat(tried.each("/alike", "name")).containsExactly("Rocio", "Tomás", "Ines");
        assertThat(tried.each("/alike", "member")).containsExactly("Rocío", "Tomas", "Inés");
    }
}
