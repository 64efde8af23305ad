/** The rules of Generala: hands, boxes, cards and turns. */
@NullMarked
package cubilete.generala.rules;

import org.jspecify.annotations.NullMarked;
