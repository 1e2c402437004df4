# The libraries that Stowage links, for the About box.
- {name: Qt, licence: LGPL-3.0, source: 'https://www.qt.io'}
- {name: QtKeychain, licence: BSD-3-Clause, source: 'https://github.com/frankosterfeld/qtkeychain'}
- {name: OpenSSL, licence: Apache-2.0, source: 'https://www.openssl.org'}
- {name: simdjson, licence: Apache-2.0, source: 'https://simdjson.org'}
- {name: yaml-cpp, licence: MIT, source: 'https://github.com/jbeder/yaml-cpp'}
- {name: libvterm, licence: MIT, source: 'https://www.leonerd.org.uk/code/libvterm'}
- {name: zlib, licence: Zlib, source: 'https://zlib.net'}
- {name: mimalloc, licence: MIT, source: 'https://github.com/microsoft/mimalloc'}
- {name: libstdc++, licence: GPL-3.0 WITH GCC-exception-3.1, source: 'https://gcc.gnu.org'}
