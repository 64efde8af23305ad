package cubilete;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import cubilete.club.member.ClubAccess;
import cubilete.club.member.ClubPolicy;
import cubilete.club.member.SignInCookies;
import cubilete.club.member.SignIns;
import cubilete.club.seating.Leavers;
import cubilete.dice.Seed;
import cubilete.engine.History;
import cubilete.engine.Play;
import cubilete.game.access.TokenPolicy;
import cubilete.game.report.Judge;
import cubilete.game.store.GameCommit;
import cubilete.game.store.GameWriter;
import cubilete.platform.access.Caller;
import cubilete.platform.compute.ComputePool;
import cubilete.platform.db.Jdbc;
import cubilete.platform.db.NativeSql;
import cubilete.platform.json.JsonBody;
import cubilete.platform.json.Presentation;
import cubilete.platform.retry.Answer;
import cubilete.platform.retry.Retries;
import cubilete.text.Language;
import cubilete.tournament.Draw;
import cubilete.tournament.Ranking;
import cubilete.tournament.RoundRobin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {

    private static final JavaClasses SOURCE = new ClassFileImporter().importPath("target/classes");
    private static final String[] RULES = {"cubilete.engine", "cubilete..rules"};
    private static final String[] PLAIN = {
        "cubilete.dice",
        "cubilete.text",
        "cubilete.error",
        "cubilete.engine",
        "cubilete..rules",
        "cubilete..strategy",
        "cubilete..odds",
        "cubilete..commands",
        "cubilete.trial.play"
    };

    @Test
    void rulesAndStrategyNeedNoFrameworkClockOrIo() {
        classes()
                .that()
                .resideInAnyPackage(PLAIN)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(PLAIN)
                        .or(resideInAnyPackage(
                                "java.lang..", "java.util..", "java.text", "java.math", "org.jspecify..", ""))
                        .or(resideInAnyPackage("java.security", "javax.crypto..", "java.nio", "java.nio.charset")))
                .check(SOURCE);
        noClasses()
                .that()
                .resideInAnyPackage(PLAIN)
                .should()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .check(SOURCE);
    }

    @Test
    void rulesHaveNoChanceOfTheirOwn() {
        noClasses()
                .that()
                .resideInAnyPackage(RULES)
                .should()
                .dependOnClassesThat(belongToAnyOf(
                        Random.class,
                        SplittableRandom.class,
                        ThreadLocalRandom.class,
                        SecureRandom.class,
                        UUID.class,
                        Seed.class))
                .orShould()
                .callMethod(Math.class, "random")
                .check(SOURCE);
    }

    @Test
    void rulesAreImmutable() {
        fields().that()
                .areDeclaredInClassesThat()
                .resideInAnyPackage(RULES)
                .should()
                .beFinal()
                .check(SOURCE);
    }

    @Test
    void noGameKnowsAnotherAndNothingSharedKnowsAGame() {
        for (var game : List.of("cubilete.generala..", "cubilete.oca..")) {
            noClasses()
                    .that(not(resideInAnyPackage(game, game.contains("generala") ? "cubilete.trial.." : game)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(game)
                    .check(SOURCE);
        }
    }

    @Test
    void eachLayerKnowsOnlyThoseBelowIt() {
        slices().matching("cubilete.(**)").should().beFreeOfCycles().check(SOURCE);
        var base = List.of("cubilete.dice", "cubilete.text", "cubilete.error");
        knowsOnly("cubilete.platform..", base);
        knowsOnly("cubilete.engine", base);
        knowsOnly(
                "cubilete.game..",
                Stream.concat(base.stream(), Stream.of("cubilete.engine", "cubilete.platform.."))
                        .toList());
        noClasses()
                .that()
                .resideOutsideOfPackage("cubilete.game..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("cubilete.game.store")
                .check(SOURCE);
    }

    @Test
    void onlyTheEdgeSeesHttp() {
        noClasses()
                .that()
                .resideOutsideOfPackages("cubilete..rest", "cubilete..stream", "cubilete..http")
                .and()
                .doNotHaveSimpleName("Sender")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "jakarta.ws..",
                        "io.vertx.core.http..",
                        "io.vertx.ext..",
                        "io.netty..",
                        "org.jboss.resteasy..",
                        "cubilete..http")
                .check(SOURCE);
    }

    @Test
    void aResourceLeavesTheWorkToAService() {
        noClasses()
                .that()
                .resideInAPackage("cubilete..rest")
                .should()
                .dependOnClassesThat(belongToAnyOf(ComputePool.class, Play.class, History.class)
                        .or(resideInAnyPackage("cubilete.game.store")))
                .check(SOURCE);
    }

    @Test
    void rulesAndPolicyWordNothing() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "cubilete.engine",
                        "cubilete..rules",
                        "cubilete..strategy",
                        "cubilete..odds",
                        "cubilete..commands",
                        "cubilete.game.access")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Language.class)
                .check(SOURCE);
    }

    @Test
    void onlyThePolicyLooksAtWhoActs() {
        noClasses()
                .that()
                .doNotBelongToAnyOf(
                        TokenPolicy.class, ClubAccess.class, ClubPolicy.class, SignIns.class, SignInCookies.class)
                .should()
                .callMethod(Caller.class, "token")
                .check(SOURCE);
    }

    @Test
    void theTimeOfDayComesFromTheClock() {
        noClasses()
                .should()
                .callMethod(Instant.class, "now")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(SOURCE);
    }

    @Test
    void thereIsOneSavePath() {
        noClasses()
                .that()
                .doNotHaveSimpleName("GameCommitter")
                .should()
                .callMethod(GameWriter.class, "save", GameCommit.class, GameCommit.class)
                .orShould()
                .callMethod(GameWriter.class, "saveSoon", GameCommit.class, Caller.Premise.class)
                .check(SOURCE);
    }

    @Test
    void aFeatureIsKnownOnlyToThoseBuiltOnIt() {
        knownOnlyTo(
                "cubilete.club..",
                "cubilete.tournament..",
                "cubilete.trial..",
                "cubilete.webhook..",
                "cubilete.admin..",
                "cubilete.upgrade");
        knownOnlyTo("cubilete.trial..");
        knownOnlyTo("cubilete.tournament..", "cubilete.upgrade");
        knownOnlyTo("cubilete.upgrade");
        knownOnlyTo("cubilete.webhook..", "cubilete.admin..");
        knownOnlyTo("cubilete.admin..");
    }

    @Test
    void noEdgeWritesSql() {
        noClasses()
                .that()
                .resideInAnyPackage("cubilete..rest", "cubilete..view")
                .should()
                .dependOnClassesThat(
                        belongToAnyOf(NativeSql.class, Jdbc.class).or(resideInAnyPackage("cubilete..store")))
                .check(SOURCE);
    }

    @Test
    void onlyTheEdgeParsesABodyOrRendersAnAnswer() {
        noClasses()
                .that()
                .resideOutsideOfPackages("cubilete..rest", "cubilete..view", "cubilete.platform..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(JsonBody.class, Answer.class, Presentation.class, Retries.class)
                .check(SOURCE);
    }

    @Test
    void aClubChangesGamesOnlyWithinItsOwnTransaction() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "cubilete.club..", "cubilete.tournament..", "cubilete.webhook..", "cubilete.admin..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("cubilete.game.play", "cubilete.game.read")
                .check(SOURCE);
    }

    @Test
    void countingAReportNeitherSolvesNorCallsBack() {
        noClasses()
                .that()
                .resideInAPackage("cubilete.club.game")
                .or()
                .haveSimpleName("TournamentFollower")
                .should()
                .dependOnClassesThat(resideInAnyPackage("cubilete.game.owned", "cubilete.platform.compute")
                        .or(belongToAnyOf(Leavers.class, Judge.class)))
                .check(SOURCE);
    }

    @Test
    void onlyAMovesReadAndSaveAreOnJdbc() {
        noClasses()
                .that()
                .resideOutsideOfPackages("cubilete", "cubilete.platform..", "cubilete.game.store")
                .and()
                .doNotBelongToAnyOf(ClubAccess.class)
                .should()
                .dependOnClassesThat(belongToAnyOf(Jdbc.class).or(resideInAnyPackage("java.sql", "javax.sql")))
                .check(SOURCE);
    }

    @Test
    void aGameDoesNotSoMuchAsNameAClub() throws IOException {
        try (var files = Files.walk(Path.of("src/main/java/cubilete/game"))) {
            assertThat(files.filter(Files::isRegularFile))
                    .isNotEmpty()
                    .allSatisfy(
                            file -> assertThat(file).content().doesNotContainPattern("(?i)(?<!\"in)club|tournament"));
        }
    }

    @Test
    void theDrawAndTheRankingArePlainJava() {
        classes()
                .that()
                .belongToAnyOf(Draw.class, RoundRobin.class, Ranking.class)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "java.lang..", "java.util..", "org.jspecify..", "", "cubilete.tournament", "cubilete.game")
                .check(SOURCE);
    }

    private static void knownOnlyTo(String feature, String... users) {
        noClasses()
                .that()
                .resideOutsideOfPackages(ObjectArrays.concat(feature, users))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(feature)
                .check(SOURCE);
    }

    private static void knowsOnly(String layer, List<String> below) {
        var allowed = resideInAnyPackage(below.toArray(String[]::new)).or(resideInAnyPackage(layer));
        noClasses()
                .that()
                .resideInAPackage(layer)
                .should()
                .dependOnClassesThat(resideInAnyPackage("cubilete..").and(not(allowed)))
                .check(SOURCE);
    }
}
