format: 1
id: gdpr-notice
version: "1"
title: GDPR privacy notice
edition: Regulation (EU) 2016/679, Articles 13 and 14
description: >-
  What a privacy notice has to tell people. "Satisfied" means that the notice gives the information, not that the
  practice it describes is lawful. The wording and the examples are model-written.
document_type:
  name: privacy notice
  terms: [privacy policy, privacy notice, privacy statement, your privacy, your personal, your data, your information,
          we collect, we may collect, not collect, collects, collected, personal information, personally identifiable,
          information about you, cookies]

requirements:
  - id: controller-identity
    title: Who the controller is
    category: Controller
    citation: Art. 13(1)(a), 14(1)(a)
    article: "13"
    severity: high
    text: The notice names the organisation or person that is responsible for the processing.
    question: Who is the controller?
    satisfied_when: The company or developer behind the service or the notice is named, even in passing.
    violated_when: The notice refuses to say who is responsible.
    fix: "[Legal name], of [address], decides how and why your personal data is used, and is its controller."
    cues:
      - [controller, operated by, operates, run by, owned by, owner, provided by, built, developed, published by,
         responsible for, refers to, trading as]
      - [ltd, limited, inc, llc, gmbh, corporation, plc, company, registered]
    aliases: ["gdpr200:controller_name"]

  - id: controller-contact
    title: How to reach the controller
    category: Controller
    citation: Art. 13(1)(a), 14(1)(a)
    article: "13"
    severity: high
    text: The notice gives contact details for the controller.
    question: How can a person contact the controller?
    satisfied_when: An email address, postal address, telephone number or contact form is given.
    violated_when: The notice says that the controller cannot be contacted.
    fix: You can reach us at [email address] or by post at [address].
    cues:
      - [contact, reach, write to, get in touch, question]
      - [email, e mail, address, phone, telephone, com, form]
    aliases: ["gdpr200:controller_contact"]

  - id: dpo-contact
    title: How to reach the data protection officer
    category: Controller
    citation: Art. 13(1)(b), 14(1)(b)
    article: "13"
    severity: medium
    on_silence: ask
    text: The notice gives contact details for the data protection officer, if there is one.
    question: Is there a data protection officer, and how are they reached?
    satisfied_when: A data protection officer or privacy officer is named with a way to reach them.
    violated_when: There is such an officer, but their contact details are withheld.
    fix: Our data protection officer can be reached at [email address].
    cues:
      - [data protection officer, dpo, privacy officer]
    aliases: ["gdpr200:dpo_contact"]

  - id: data-categories
    title: What data is processed
    category: Processing
    citation: Art. 14(1)(d)
    article: "14"
    severity: high
    text: The notice says which kinds of personal data are collected or processed.
    question: Which kinds of personal data are processed?
    satisfied_when: Kinds of data are listed, such as name, email, location or device data, or the notice says that none is collected.
    violated_when: The notice claims any data at all and declines to say which.
    fix: "We process these kinds of personal data: [list]."
    aliases: ["gdpr200:data_categories"]

  - id: purposes
    title: Why the data is processed
    category: Processing
    citation: Art. 13(1)(c), 14(1)(c)
    article: "13"
    severity: high
    text: The notice says what the personal data is used for.
    question: For which purposes is the data processed?
    satisfied_when: At least one purpose of collecting, using or sharing data is stated.
    violated_when: The notice claims the freedom to use the data for any purpose whatever.
    fix: We use your personal data to [list each purpose].
    aliases: ["gdpr200:processing_purpose"]

  - id: legal-basis
    title: The legal basis
    category: Processing
    citation: Art. 13(1)(c), 14(1)(c)
    article: "13"
    severity: high
    text: The notice gives the legal basis for the processing.
    question: On which legal ground is the data processed?
    satisfied_when: Processing is said to rest on consent, a contract, a legal obligation, vital interests, a public task or legitimate interests.
    violated_when: The notice says that no legal basis is needed.
    fix: For [purpose] we rely on [your consent / our contract with you / a legal duty / our legitimate interests].
    cues:
      - [legal basis, lawful basis, legal ground, consent, contract, legal obligation, legitimate interest, vital
         interest, public interest]
      - [process, use, collect, rely]
    aliases: ["gdpr200:legal_basis_for_processing"]

  - id: legitimate-interests
    title: Which legitimate interests
    category: Processing
    citation: Art. 13(1)(d), 14(2)(b)
    article: "13"
    severity: medium
    on_silence: ask
    text: Where processing rests on legitimate interests, the notice says what those interests are.
    question: Does any processing rest on legitimate interests, and which are they?
    satisfied_when: An interest of the controller or a third party is given as the reason, such as preventing fraud or defending its rights.
    violated_when: The notice relies on legitimate interests and declines to say which.
    fix: Where we rely on legitimate interests, they are [list].
    cues:
      - [legitimate interest, legitimate business, our interest]
      - [fraud, security, protect, defend, improve, marketing]
    aliases: ["gdpr200:legitimate_interests_for_processing"]

  - id: data-source
    title: Where the data comes from
    category: Processing
    citation: Art. 14(2)(f)
    article: "14"
    severity: medium
    on_silence: ask
    text: The notice says where the personal data is obtained from.
    question: Is any data obtained from somewhere other than the person, and from where?
    satisfied_when: A source is stated, such as partners, social networks, public records or the person's device.
    violated_when: The notice declines to say where data comes from.
    fix: We also receive personal data about you from [sources, saying which are public].
    aliases: ["gdpr200:source_of_data"]

  - id: retention
    title: How long data is kept
    category: Processing
    citation: Art. 13(2)(a), 14(2)(a)
    article: "13"
    severity: high
    text: The notice says how long personal data is kept, or how that period is decided.
    question: How long is the data kept?
    satisfied_when: A period, an end point or the criteria for keeping data are given.
    violated_when: Data is kept for ever or for as long as the controller pleases, with no criteria.
    fix: We keep [kind of data] for [period], and then delete it.
    cues:
      - [retain, retention, keep, kept, store, hold, held]
      - [as long as, no longer than, period, day, month, year, until]
      - [for ever, forever, indefinitely, indefinite, permanently, perpetuity, unlimited, never deleted]
    aliases: ["gdpr200:data_retention_period"]

  - id: obligation-to-provide
    title: Whether data must be provided
    category: Processing
    citation: Art. 13(2)(e)
    article: "13"
    severity: medium
    on_silence: ask
    text: The notice says whether people have to provide their data, and what happens if they do not.
    question: Is providing the data required by law or contract, and what follows from refusing?
    satisfied_when: Data is called required or optional, or the consequence of withholding it is stated.
    violated_when: The notice declines to say which data is required.
    fix: You must give us [data] so that we can [purpose]. Without it we cannot [consequence].
    aliases: ["gdpr200:mandatory_data_disclosure"]

  - id: automated-decisions
    title: Automated decisions and profiling
    category: Processing
    citation: Art. 13(2)(f), 14(2)(g)
    article: "13"
    severity: medium
    on_silence: ask
    text: The notice says whether decisions are made by automated means, including profiling.
    question: Are there automated decisions or profiling, and if so with what logic and effect?
    satisfied_when: Automated decisions or profiling are described or ruled out, or rights about them are explained.
    violated_when: Automated decisions are made and any explanation of them is refused.
    fix: We use automated processing to decide [what], based on [logic]. This can mean [effect]. You may ask a person to review it.
    cues:
      - [automated, automatically, profiling, algorithm]
      - [decision, decide]
    aliases: ["gdpr200:automated_decision_making"]

  - id: recipients
    title: Who receives the data
    category: Sharing
    citation: Art. 13(1)(e), 14(1)(e)
    article: "13"
    severity: high
    text: The notice names the recipients of personal data, or their categories.
    question: Who is the data disclosed to?
    satisfied_when: Recipients or kinds of recipient are given, or the notice says that data is shared with nobody.
    violated_when: Data may go to anyone at all, and the notice declines to say who.
    fix: We share personal data with [recipients or kinds of recipient].
    aliases: ["gdpr200:data_recipients"]

  - id: international-transfers
    title: Transfers abroad
    category: Sharing
    citation: Art. 13(1)(f), 14(1)(f)
    article: "13"
    severity: high
    on_silence: ask
    text: The notice says whether personal data is transferred to other countries, and with what safeguards.
    question: Does data leave the European Economic Area, and under which safeguard?
    satisfied_when: Transfer or storage abroad is described or ruled out, or the safeguards for it are given.
    violated_when: Data is sent abroad expressly without any safeguard.
    fix: We transfer personal data to [countries] under [adequacy decision or safeguard]. Ask us for a copy.
    cues:
      - [transfer, stored in, located in, processed in, hosted in]
      - [country, outside, abroad, overseas, international, jurisdiction, united states, eea, standard contractual]
    aliases: ["gdpr200:third_country_transfers"]

  - id: right-access
    title: Right of access
    category: Rights
    citation: Art. 13(2)(b), 14(2)(c)
    article: "13"
    severity: high
    text: The notice tells people that they can ask to see the personal data held about them.
    question: Are people told that they can access their data?
    satisfied_when: People can request, view or get a copy of their data.
    violated_when: Access to the data is refused.
    fix: You can ask us for a copy of the personal data that we hold about you.
    cues:
      - [access, copy, know what, see what]
      - [right, request, ask, entitled, you can, you may, contact us]
    aliases: ["gdpr200:right_to_access"]

  - id: right-rectification
    title: Right to correction
    category: Rights
    citation: Art. 13(2)(b), 14(2)(c)
    article: "13"
    severity: high
    text: The notice tells people that they can have their personal data corrected.
    question: Are people told that they can correct their data?
    satisfied_when: People can correct, update or complete their data, or ask for that.
    violated_when: Correction of the data is refused.
    fix: You can ask us to correct personal data that is wrong or incomplete.
    cues:
      - [rectify, rectification, correct, correction, update, amend, inaccurate]
      - [right, request, ask, entitled, you can, you may, contact us]
    aliases: ["gdpr200:right_to_rectification"]

  - id: right-erasure
    title: Right to erasure
    category: Rights
    citation: Art. 13(2)(b), 14(2)(c)
    article: "13"
    severity: high
    text: The notice tells people that they can have their personal data deleted.
    question: Are people told that they can have their data deleted?
    satisfied_when: People can delete their data or account, or ask for that.
    violated_when: Deletion is refused in all cases.
    fix: You can ask us to delete your personal data.
    cues:
      - [erase, erasure, delete, deletion, remove, forgotten]
      - [right, request, ask, entitled, you can, you may, contact us]
    aliases: ["gdpr200:right_to_erasure"]

  - id: right-restriction
    title: Right to restriction
    category: Rights
    citation: Art. 13(2)(b), 14(2)(c)
    article: "13"
    severity: medium
    text: The notice tells people that they can have the processing of their data restricted.
    question: Are people told that they can restrict processing?
    satisfied_when: People can ask for processing to be restricted, limited, blocked or suspended.
    violated_when: Restriction is refused in all cases.
    fix: You can ask us to restrict what we do with your personal data.
    cues:
      - [restrict, restriction, limit, block, suspend, freeze]
      - [processing, use of]
      - [right, request, ask, entitled, you can, you may, contact us]
    aliases: ["gdpr200:right_to_restrict"]

  - id: right-objection
    title: Right to object
    category: Rights
    citation: Art. 13(2)(b), 14(2)(c)
    article: "13"
    severity: high
    text: The notice tells people that they can object to the processing of their data.
    question: Are people told that they can object to processing?
    satisfied_when: People can object to processing, or opt out of it, direct marketing included.
    violated_when: Objections are refused in all cases.
    fix: You can object to our use of your personal data, and to direct marketing at any time.
    cues:
      - [object, objection, oppose, opt out]
      - [right, request, ask, entitled, you can, you may, contact us]
    aliases: ["gdpr200:right_to_object"]

  - id: right-portability
    title: Right to portability
    category: Rights
    citation: Art. 13(2)(b), 14(2)(c)
    article: "13"
    severity: medium
    text: The notice tells people that they can take their data with them in a portable format.
    question: Are people told that they can port their data?
    satisfied_when: People can get their data in a machine-readable form, or have it sent to another provider.
    violated_when: Export or transfer of the data is refused.
    fix: You can ask for your data in a machine-readable file, or have us send it to another provider.
    cues:
      - [portability, portable, machine readable, export, another controller]
      - [right, request, ask, entitled, you can, you may, contact us]
    aliases: ["gdpr200:right_to_portability"]

  - id: right-withdraw-consent
    title: Right to withdraw consent
    category: Rights
    citation: Art. 13(2)(c), 14(2)(d)
    article: "13"
    severity: high
    on_silence: ask
    text: Where processing rests on consent, the notice tells people that they can withdraw it at any time.
    question: Does any processing rest on consent, and are people told that they can withdraw it?
    satisfied_when: People can withdraw or revoke their consent or permission.
    violated_when: Consent is said to be irrevocable.
    fix: You can withdraw your consent at any time. What we did before then stays lawful.
    cues:
      - [withdraw, revoke, take back, change your mind]
      - [consent, permission]
    aliases: ["gdpr200:right_to_withdraw_consent"]

  - id: right-complaint
    title: Right to complain to an authority
    category: Rights
    citation: Art. 13(2)(d), 14(2)(e)
    article: "13"
    severity: high
    text: The notice tells people that they can complain to a data protection authority.
    question: Are people told that they can complain to a supervisory authority?
    satisfied_when: People are told that they can take a complaint to a regulator.
    violated_when: People are told that they may not go to a regulator.
    fix: You can complain to the data protection authority where you live or work.
    cues:
      - [complain, complaint, lodge]
      - [authority, regulator, commissioner, ico]
    aliases: ["gdpr200:right_to_lodge_complaint"]
