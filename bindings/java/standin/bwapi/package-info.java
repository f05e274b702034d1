/**
 * A stand-in for the part of JBWAPI 2.1 that the adapter uses. The jar's adapter is compiled
 * against it, so each class and signature must be JBWAPI's. Tests set the package-private fields.
 */
package bwapi;
