"""What the authors' code gives, as SHA-256 digests."""

# For each scheme: NIST's known-answer record 0, and records 0 to 99 with empty lines between.
RECORDS = {
    "uov-r3-Is-classic": (
        "dced6dd2c556663d48f579d5ea78e918c4eb46ecdbfcf418d83fbc9d2e6b5273",
        "6726101131edf60cfc1602bac6d556c757fe4d29e945a6916474a307cee06bc7",
    ),
    "uov-r3-Is-pkc": (
        "fdbbb8d6b726061f53e101cc88e4f3073def852724c7b7a01ea686599132ccea",
        "726b3e50e8fd53cc51f7a9966264062fd1a0824dcc13060bf388b632296c12cf",
    ),
    "uov-r3-Is-pkc+skc": (
        "6fe28b2d1a7186c9d826a33f770eea02976b429219a21f812e5db599f5b71a80",
        "9b5351ed9d4423b1cc1746bdcf9ac19db8f367afb6ef57e963fff35e3031e316",
    ),
    "uov-r3-Ip-classic": (
        "ffe0051c8cd026ee891e0bc51dbf2e023c650d812b92745f34eb1d869e3cacc7",
        "30a9e18f3778295c619300746adc3c3bf669be7d48239469a04ff5246620fc59",
    ),
    "uov-r3-Ip-pkc": (
        "c5cd5001d5345e3afe5060b48a40b699200328adf3e39e6f2ad75f77c9e5fbc7",
        "9d4c338e6a56e564d841c078c09b4dfcd37aaf29718f098a29741c50ff6e609b",
    ),
    "uov-r3-Ip-pkc+skc": (
        "d7cb3b169a4b5170da8836721adc18ac146e5f504356552d800e7d8cc0d7fc8a",
        "02a23b8febb8feaf629cd85bd629a2dff6f0da5fd40e29c3765faa963eb6eee8",
    ),
    "uov-r3-III-classic": (
        "0ceae3bbfdb864b351df84980842668e47e23901f26d4d2b08ac02946b31141f",
        "de0b4e52c1617aedb00479819960b27e1fbc1af57112be7f94df3c7c831b230d",
    ),
    "uov-r3-III-pkc": (
        "a26697d73fb116c1245e8ab935d0d744e30c36b8d857ff945390bce13b7fdd69",
        "5eb1f6598a784432f2a42298cd5e478acddd7acafd8e722bb3c911ae9175edec",
    ),
    "uov-r3-III-pkc+skc": (
        "d3614478d2c5fc991e84e1e6aa4b7732e83be9c8cae61d7b8abd0ee7dd59a6f4",
        "366c037d8285c1d7913f0db363cf3cd57afdacc7d64de8b506a17dce96b95d38",
    ),
    "uov-r3-V-classic": (
        "fb358823d4c24db3e806de1178b68c2957474f431cc87999699ef97afd340182",
        "5ea25ff21bc707d8d3755ff3d3fb30400a57f5f2e3e9bc37aca5c2cc3817fea1",
    ),
    "uov-r3-V-pkc": (
        "a88107084d9d2514c398917cdf8ecc5c27ef1ce11d87e036b328b144fdb8d264",
        "63636500ab96a75c4bf59089d23b0447687d171fa6096d12b21e306a3c7f9db4",
    ),
    "uov-r3-V-pkc+skc": (
        "38c8e18ffe94cdc331294cb05b0e28b8b0cc7903db5331cee4c88cb84e61450a",
        "31aebc803483ef47be9e0249e9105a08a8f1660bf0d6eca5051221fc04477e05",
    ),
    "uov-r2-Ip-classic": (
        "2a24530e2dca2d4d4a7b9bf72f987ec6e85915194629c4673b892bdba5f42152",
        "3cafe5108c8b384f4960ac9d1e32b71fa8b772174364fc5d1f60c390511a0fab",
    ),
    "uov-r2-Ip-pkc": (
        "1131d0bbb6932258c40b833cbf61db6fec58088c702037e855c73b0d3e7ef297",
        "00d78ac0259b1f833a3fab3d5216f472c636e43945e813b273289e57590b52ac",
    ),
    "uov-r2-Ip-pkc+skc": (
        "a8fde119b67a50134d0b71560ead36b6ce00909962d6f5532d4797959d9977b0",
        "b50aa371f6a738e18e40b657caa4d7c8b197a56c30a555cc491127a13e1ef643",
    ),
    "uov-r2-III-classic": (
        "f8101912d1d2c2eb0a5903b74b4e4c98bd5008be9666dcaaa6f7912918005e5e",
        "1058a0eda01f1352a8997423ac88b4f4015e5ed45c3541981f6d9c2dad779a93",
    ),
    "uov-r2-III-pkc": (
        "1d4ac6e4ed7238c6cb735db5a1e411fe46e4d2f44f3131ec0ddfb6b7d166b2e2",
        "cefd4ac95fb1029c2eed953e050b36f6c54022448a158acbb5cf153493d5ac61",
    ),
    "uov-r2-III-pkc+skc": (
        "952e8afc6a6a2437afd0ae2d8a3a964cdbfdf69da74c99288b299b6cc56f672e",
        "df7d95fde0b65145881b858da2ed4fd804fe2e817e305b8a9d07aa6791957080",
    ),
    "uov-r2-V-classic": (
        "ae0a9a466a203b98ad8016f7280b099205ff4d4f7eda671df8c1ddf4908a7fc7",
        "70da4afdc0c1bd9debc4da2e3f70c597e0c53a6a82693cb34cbe974f9c650867",
    ),
    "uov-r2-V-pkc": (
        "fde989e4a8e2276a989975a2553f363cd3d3c23eccb7de421bcf885baad845e2",
        "8ee4712459c8c0ed5148a1574cbaf83b400370d9162524f0e064a396bd818e06",
    ),
    "uov-r2-V-pkc+skc": (
        "88ed517012434037b5dc0b5120020a0cb3cfff9991e3391cd3067a6251b4e724",
        "dc3811ccf37ba7d13360943169ef363ff53fb612c2e1a08aef488327fd2f4bae",
    ),
    "rainbow-r3-I-classic": (
        "5cef855ed222382139f2fd91a84c3c651c5c4f8f59f5bb9cb3c8648b6ca34c52",
        "7d2d8e56d8e38bed24c798ade3aad301aa0c605cc25e1cd392a5dc5589c9e9ae",
    ),
    "rainbow-r3-I-circumzenithal": (
        "819bd33be86eea97c3da516b7dfbe4885ea7dfad6c44d196f5fd7c1c8b00b8a7",
        "235471a54e82a8d27d744e4e44fffedf1b100ced3b59252c6fb308b8d007db39",
    ),
    "rainbow-r3-I-compressed": (
        "6ff3ff91f17c85593317f18a9de09acf4204c45d620250cb948c9fbc9042f1e9",
        "68b085926d61d584868e848424f7dc639076d5db13ae8d0c0e925fa372f859c2",
    ),
    "rainbow-r3-III-classic": (
        "1eb9bb6e63cfdbd05a6eaca9989e969fd234b110b67ff7e6373e1af080b35f41",
        "fd3179da2d326be914d2ec2d80686a0c21b7a4597416d98e0caf314f0195882d",
    ),
    "rainbow-r3-III-circumzenithal": (
        "1b5cbbdef12492ba8176309a44461d3d64a05b049f78edb85af1d166f4b64f32",
        "33f3c81759004c02980f078891d10511ce0f0af2a3e86205a458cd229ca1b4e0",
    ),
    "rainbow-r3-III-compressed": (
        "8f895e88918df9e26123b5e0be722e952f3603bfc1f6b2859a8155edf3907969",
        "176870ffe2b4033bd5b60997912ed85cf6e2c015afb88e2222a3c635d5d97648",
    ),
    "rainbow-r3-V-classic": (
        "3b13607b2761cd4b5ccf3206d3fec04f2568e0b01d6f370a336d0de7c70051ff",
        "79394dfb34770cd4a31ff56f0f71121ca194dbb7081f3d499fef762abee60f21",
    ),
    "rainbow-r3-V-circumzenithal": (
        "fba7a186c7f809da0d7ee0dcbc64d2573d824b44e539539b30c7ef1a36911760",
        "25a6a211482913a419fa4b80ed398fa5e3fb737625f126d5d00f922531b5dc72",
    ),
    "rainbow-r3-V-compressed": (
        "452159bbc353bcb8e209d466df8c2ba3816d66a8dcf2059aa96185e10016feec",
        "fcc2cbf6879da215b784739031ee4b34535fa902eedb52fc645f3302414b4990",
    ),
    "rainbow-r2-Ia-classic": (
        "b75c6fcda2100e2f6f56e9b97c4cbdda4b533116ab217f24f12e08788eb37fd0",
        "af3f3a3a1d55f6710cd36c01b40c177efcd7badecd25396dc4843972efefdb98",
    ),
    "rainbow-r2-Ia-cyclic": (
        "16f53bf0966b433451ae26e47f09f2dc8ea42db6a5c58fff1a2e7954f94dac0a",
        "5afb191a3c59219f532018f8b0fd384cb8f9dd6daa6206ff54c2a4b92f346915",
    ),
    "rainbow-r2-Ia-compressed": (
        "65bb9e9b68b3114105e86d1107ede320901e174770ff8474722b4f459c3f2a51",
        "3e3e07ec136542421d2a3171647b1f50deb5c29827c4958881e08da4dafd7e0a",
    ),
    "rainbow-r2-IIIc-classic": (
        "199cf313d96a4fbb481c50e568ac0222ec955b3e20551d0fadbb6c5e97bd1ada",
        "828f974049924e700c716fe0ae9658272b9b6bbf5a77cd600c6a79735730df89",
    ),
    "rainbow-r2-IIIc-cyclic": (
        "607fa94312778210c443431974087ce99357494ab16c8ad5a8418784b811223d",
        "26598650399705253f71c2c9581b7d2eb8fff090fdb6cb87812be10343e3d4d7",
    ),
    "rainbow-r2-IIIc-compressed": (
        "1ad6d22a9e98c3e05a6aceb5b892dd75908924733aadfe074b6556e1dbd881c0",
        "51004ea2a033a600b585db3dd4613ed60772c32af28bc186c33c2202d7c2eaec",
    ),
    "rainbow-r2-Vc-classic": (
        "e9d065cbdd5736f4ad2bf5c910fcdf163c3e93828a2e59cd4d1dbebb8c1de202",
        "76a45417fbb1a81adeeafb252ae09161fed74978943ea7d9a0f1d5bbddf0a82c",
    ),
    "rainbow-r2-Vc-cyclic": (
        "f33608a7f2db6ea71394f38a9e1ee06b96330759ccd4fc1719ac2286dac43650",
        "787377892d0b19f1334e918add94fa7d20296fb1651adeebebe1ff3500c99321",
    ),
    "rainbow-r2-Vc-compressed": (
        "7bc9f57b718843d525d893fc361d97417de0b06e954f2687f808bebaaf2c762c",
        "4b5e8df97638db47b21edd5cc5025681805508a0f301598e7e148d468aab5eea",
    ),
}

# Records whose signing draws again: the scheme, the count, what is drawn again, and the first half
# of the digest of the signature.
RETRIES = [
    ("uov-r3-Is-classic", 19, "vinegar", "1c797717086445927ffe38a738351f30"),
    ("uov-r3-Is-pkc+skc", 19, "vinegar", "1c797717086445927ffe38a738351f30"),
    ("uov-r3-V-classic", 88, "vinegar", "40293217384063e1baf9e8faddb93944"),
    ("rainbow-r3-I-classic", 28, "salt", "aa88af8335a32ec71cc9aa70f3bc51a5"),
    ("rainbow-r3-I-classic", 43, "vinegar", "bed10c02dfa1e331edfc8b3d55929531"),
    ("rainbow-r3-I-circumzenithal", 17, "salt", "3c5eb845645ed9c5aeceeddfc2a688f4"),
    ("rainbow-r3-I-circumzenithal", 42, "vinegar", "7f096099e837973c57c13adef636d9e4"),
    ("rainbow-r3-III-classic", 74, "vinegar", "8008c5b1fcefdc6348dadf45150a97cc"),
    ("rainbow-r3-V-classic", 78, "salt", "b9c82bf434215e50a7f72355094f0815"),
]
