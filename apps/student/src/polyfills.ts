const { hasOwnProperty: has } = Object.prototype;

// Chrome has had this since 93 and Safari since 15.4.
Object.hasOwn ??= (object, key) => has.call(object, key);
