/** What every game needs between a request and the store, once: load, authorise, decide, append, save, announce. */
@NullMarked
package cubilete.service;

import org.jspecify.annotations.NullMarked;
