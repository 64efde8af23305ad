package cubilete;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import cubilete.dice.Seed;
import cubilete.store.GameWriter;
import cubilete.store.Write;
import java.security.SecureRandom;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import org.junit.jupiter.api.Test;

class ArchitectureTest {

    private static final JavaClasses SOURCE = new ClassFileImporter().importPath("target/classes");
    private static final String[] RULES = {"cubilete.table", "cubilete..rules"};
    private static final String[] PLAIN = {
        "cubilete.dice",
        "cubilete.table",
        "cubilete..rules",
        "cubilete..strategy",
        "cubilete..odds",
        "cubilete..commands"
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
                    .that(not(resideInAnyPackage(game)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(game)
                    .check(SOURCE);
        }
    }

    @Test
    void aRequestFlowsOneWay() {
        slices().matching("cubilete.(**)").should().beFreeOfCycles().check(SOURCE);
        noClasses()
                .that()
                .resideInAnyPackage("cubilete.generala..", "cubilete.oca..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("cubilete.store")
                .check(SOURCE);
        noClasses()
                .that()
                .resideInAnyPackage("cubilete.service", "cubilete.store")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("jakarta.ws..", "io.vertx..")
                .check(SOURCE);
    }

    @Test
    void thereIsOneSavePath() {
        noClasses()
                .that()
                .doNotHaveSimpleName("Ledger")
                .should()
                .callMethod(GameWriter.class, "save", Write.class, Write.class)
                .check(SOURCE);
    }
}
