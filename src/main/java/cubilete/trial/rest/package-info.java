/** The routes of trials. */
@NullMarked
package cubilete.trial.rest;

import org.jspecify.annotations.NullMarked;
