format: 1
id: nda
version: "1"
title: Non-disclosure agreement review
description: >-
  Seventeen points that reviewers look for in an NDA. Each is a position, not a rule of law: "violated" means that
  the agreement takes the opposite position, which may suit you, depending on your side. The topics are those of
  ContractNLI (Koreeda and Manning, 2021). The wording and the examples are model-written.
document_type:
  name: non-disclosure agreement
  terms: [confidential, confidentiality, confidence, non-disclosure, nondisclosure, proprietary information,
          evaluation material, disclosing party, receiving party, discloser, trade secret, secrecy]
parties:
  recipient: [Receiving Party, Recipient, Receiver, Receiving Company, Disclosee, Confidant]
  discloser: [Disclosing Party, Discloser, Disclosor, Disclosing Company, Providing Party]

requirements:
  - id: marking
    title: Only identified information is protected
    category: What is protected
    severity: low
    on_silence: fine
    text: Information counts as confidential only when the discloser marks or expressly designates it as such.
    question: Does protection depend on the discloser marking or designating the information?
    satisfied_when: >-
      The main definition reaches only what is labelled, designated or confirmed in writing as confidential, or the
      discloser has to mark it.
    violated_when: >-
      The agreement says outright that unmarked information is protected too, such as "whether or not marked", or
      whatever a reasonable person would take to be confidential. A wide definition that does not speak of marking
      leaves this open.
    fix: Information is protected only if the Discloser labels it confidential or confirms that in writing within 30 days.
    cues:
      - [mark, label, legend, stamp, designate, designation, identified as, identify as]
      - [whether or not, regardless, unmarked, not marked, reasonable person, reasonably, by its nature, circumstances,
         ought]
    aliases: ["contractnli:nda-1"]

  - id: technical-only
    title: Only technical information is protected
    category: What is protected
    severity: low
    on_silence: fine
    text: The definition of confidential information is confined to technical matter.
    question: Is the protected information purely technical?
    satisfied_when: >-
      The definition is about technical matter, such as designs, software, systems or know-how, and lists no business
      kinds.
    violated_when: >-
      The definition names business, financial, customer, personnel or other non-technical kinds of information. One
      that names no kinds, such as "all information disclosed", leaves this open.
    fix: Confidential Information means the technical data, designs and know-how that the Discloser provides for the Purpose.
    cues:
      - [technical, technology, know how, design, software, specification, invention, drawing]
      - [business, financial, customer, marketing, price, pricing, commercial, personnel, sales, plans]
    aliases: ["contractnli:nda-2"]

  - id: oral-information
    title: Spoken information is covered
    category: What is protected
    severity: medium
    text: Information that is passed on orally can be confidential information.
    question: Can something that was only said aloud be protected?
    satisfied_when: The definition covers oral or verbal disclosures, or any form at all, even if they must be confirmed later.
    violated_when: Only written or tangible information is protected.
    fix: Confidential Information includes what is disclosed in speech, in writing or in any other form.
    cues:
      - [oral, orally, verbal, verbally, spoken, speech, discussion, conversation]
      - [any form, whatever form, regardless of, any medium, other form]
    aliases: ["contractnli:nda-3"]

  - id: secret-agreement
    title: The deal itself is secret
    category: What is protected
    severity: medium
    subject: recipient
    kind: prohibition
    text: The recipient must not reveal that the agreement exists or that the parties are in talks.
    question: Are the existence of the agreement, its terms or the negotiations confidential?
    satisfied_when: The agreement, its terms or the talks may not be disclosed or announced, or are defined as confidential.
    violated_when: A party is free to announce the agreement or the talks.
    fix: Neither party may reveal this Agreement, its terms or the parties' discussions without the other's written consent.
    cues:
      - [existence, fact that, announce, announcement, publicity, publicise, publicize, press, media,
         terms of this agreement]
      - [negotiation, discussion, status, talks, this agreement]
    aliases: ["contractnli:nda-10"]

  - id: limited-use
    title: Use is limited to the purpose
    category: Use
    severity: high
    subject: recipient
    kind: prohibition
    text: The recipient must not use confidential information for anything but the agreed purpose.
    question: Is use of the information confined to the stated purpose?
    satisfied_when: Use is allowed solely for the purpose, or other use and use for the recipient's own benefit is barred.
    violated_when: The information may be used for any purpose.
    fix: The Recipient may use Confidential Information for the Purpose and for nothing else.
    cues:
      - [use, utilize, utilise, exploit]
      - [solely, only, exclusively, other than, except, other purpose, any purpose, own benefit]
      - [purpose, evaluate, evaluation, benefit]
    aliases: ["contractnli:nda-4"]

  - id: no-reverse-engineering
    title: No reverse engineering
    category: Use
    severity: medium
    subject: recipient
    kind: prohibition
    text: The recipient must not reverse engineer samples, software or other things that hold confidential information.
    question: Is reverse engineering barred?
    satisfied_when: Reverse engineering, decompiling, disassembling or analysing the make-up of what was supplied is barred.
    violated_when: The recipient is allowed to reverse engineer what it receives.
    fix: The Recipient must not take apart, decompile or analyse anything supplied to it to learn how it is made.
    cues:
      - [reverse engineer, decompile, de compile, disassemble, analyze, analyse, deconstruct]
    aliases: ["contractnli:nda-11"]

  - id: copies
    title: Copies are allowed
    category: Use
    severity: low
    subject: recipient
    kind: permission
    on_silence: fine
    text: The recipient may copy confidential information, at least in some circumstances.
    question: May the recipient make copies without asking?
    satisfied_when: Copying is allowed, or is barred except as far as the purpose needs it.
    violated_when: >-
      Copying is expressly barred, or needs the discloser's consent. A clause that only mentions copies, as in their
      return, leaves this open.
    fix: The Recipient may make the copies that the Purpose reasonably needs, and must protect them like the original.
    cues:
      - [copy, reproduce, reproduction, duplicate, photocopy, photograph]
      - [necessary, needed, required for, for the purpose]
      - [consent, permission, approval, authorization]
    aliases: ["contractnli:nda-17"]

  - id: no-licence
    title: No rights are granted
    category: Use
    severity: high
    text: The agreement gives the recipient no licence or ownership in the confidential information.
    question: Does the discloser keep all rights in the information?
    satisfied_when: No licence or right is granted, or the information stays the discloser's property.
    violated_when: The recipient gets ownership of the information, or a licence that goes beyond the purpose.
    fix: The Discloser keeps all rights in its Confidential Information, and this Agreement licenses none of them.
    cues:
      - [license, licence, ownership, title, property, right in, rights in]
      - ["no", nothing, not, neither, remain, retain]
    aliases: ["contractnli:nda-15"]

  - id: share-with-employees
    title: Sharing with employees
    category: Sharing
    severity: medium
    subject: recipient
    kind: permission
    on_silence: gap
    text: The recipient may share confidential information with some of its employees.
    question: May the recipient's own staff see the information?
    satisfied_when: >-
      Employees, officers or representatives may be told, typically if they need to know, and even if each must first
      be approved or sign up.
    violated_when: >-
      The ban on disclosure expressly takes in the recipient's own staff. A ban that does not speak of them leaves
      this open.
    fix: The Recipient may pass Confidential Information to employees who need it for the Purpose and are bound to secrecy.
    cues:
      - [employee, staff, personnel, officer, representative, director]
      - [need to know, necessary, need, only, limit, restrict]
    aliases: ["contractnli:nda-5"]

  - id: share-with-advisers
    title: Sharing with advisers and other outsiders
    category: Sharing
    severity: medium
    subject: recipient
    kind: permission
    on_silence: gap
    text: The recipient may share confidential information with some outsiders, such as advisers, consultants or agents.
    question: May anyone outside the recipient's own staff see the information?
    satisfied_when: >-
      Advisers, consultants, agents, contractors, affiliates or similar outsiders are named as people who may be told,
      even on conditions.
    violated_when: Disclosure to any third party is barred or needs consent, or is confined to employees.
    fix: The Recipient may pass Confidential Information to professional advisers who need it and are bound to secrecy.
    cues:
      - [advisor, adviser, consultant, agent, contractor, subcontractor, attorney, accountant, counsel, affiliate,
         lender, auditor, representative]
      - [third party, third person, any other person]
      - [need to know, necessary, need]
    aliases: ["contractnli:nda-7"]

  - id: compelled-disclosure-notice
    title: Notice before a compelled disclosure
    category: Sharing
    severity: high
    subject: recipient
    text: The recipient must notify the discloser when a law, court or regulator compels it to disclose the information.
    question: Must the discloser be told of a legally compelled disclosure?
    satisfied_when: The recipient has to tell or consult the discloser about a legal demand for the information.
    violated_when: >-
      The agreement says that no notice is needed. Leave to comply that does not speak of notice leaves this open.
    fix: If the law compels a disclosure, the Recipient must tell the Discloser promptly, and beforehand where that is lawful.
    cues:
      - [notify, notice, inform, advise, consult, notification]
      - [law, court, order, subpoena, compelled, legal process, governmental, regulatory]
    aliases: ["contractnli:nda-8"]

  - id: independent-development
    title: Independent development is allowed
    category: Exclusions
    severity: medium
    subject: recipient
    kind: permission
    on_silence: gap
    text: The recipient may develop similar information on its own.
    question: Is independently developed information free of the agreement?
    satisfied_when: What the recipient develops independently is excluded, or its freedom to develop is confirmed.
    violated_when: The recipient is barred from developing similar information even by its own efforts.
    fix: This Agreement does not apply to what the Recipient develops without using the Confidential Information.
    cues:
      - [independent, independently, without use, without reference]
      - [develop, development, create]
    aliases: ["contractnli:nda-12"]

  - id: third-party-source
    title: Information from other sources is free
    category: Exclusions
    severity: medium
    subject: recipient
    kind: permission
    on_silence: gap
    text: The recipient may obtain similar information from a third party.
    question: Is information that was lawfully received from someone else free of the agreement?
    satisfied_when: What the recipient lawfully gets from a third party or another source is excluded.
    violated_when: Information is restricted even when it lawfully comes from someone else.
    fix: This Agreement does not apply to what the Recipient lawfully receives from someone who is free to share it.
    cues:
      - [third party, source, another person, third person]
      - [receive, obtain, acquire, available, learn, furnished]
      - [lawfully, rightfully, without restriction, non confidential, not bound, without breach]
    aliases: ["contractnli:nda-13"]

  - id: return-on-termination
    title: Return or destruction at the end
    category: Ending
    severity: high
    subject: recipient
    text: The recipient must return or destroy confidential information when the agreement ends.
    question: Does the end of the agreement or of the project trigger return or destruction?
    satisfied_when: >-
      Termination, expiry or the end of the project triggers the duty, with or without a request at that time. A duty
      that arises only on a request at any time does not answer this.
    violated_when: The recipient need not return or destroy the information when the agreement ends.
    fix: When this Agreement ends, the Recipient must promptly return or destroy all Confidential Information.
    cues:
      - [return, destroy, destruction, erase, delete, surrender]
      - [termination, terminate, expiration, expiry, completion, conclusion, end of, cease, not to proceed, not proceed,
         not consummated]
    aliases: ["contractnli:nda-16"]

  - id: retained-copies
    title: Something may be kept after return
    category: Ending
    severity: low
    subject: recipient
    kind: permission
    on_silence: fine
    text: The recipient may keep some confidential information after it has returned or destroyed the rest.
    question: May the recipient keep an archive copy, backups or what the law requires?
    satisfied_when: An archive copy, backups or records that the law requires may be kept.
    violated_when: >-
      The agreement says that no copy may be kept, or has every copy returned or destroyed with no exception. A duty
      to return the information that does not speak of copies leaves this open.
    fix: The Recipient may keep routine backups and what the law requires it to keep, still subject to this Agreement.
    cues:
      - [may retain, may keep, archival, archive, backup, back up, one copy, retention policy, entitled to retain]
      - [without retaining, not retain, no copy, retain no, not keep, be retained, all copies]
      - [return, destroy, destruction]
    aliases: ["contractnli:nda-20"]

  - id: survival
    title: Duties outlast the agreement
    category: Ending
    severity: high
    text: Some obligations continue after the agreement has ended.
    question: Do any duties survive termination or expiry?
    satisfied_when: Duties survive termination or expiry, run for a period after it, or last indefinitely.
    violated_when: The agreement says that every duty ends together with it. A plain term of years leaves this open.
    fix: The Recipient's duties continue for five years after this Agreement ends, and for trade secrets while they stay secret.
    cues:
      - [survive, continue, remain, indefinitely, perpetual, perpetuity, outlast]
      - [after, following, notwithstanding, thereafter, beyond]
      - [termination, expiration, expiry, terminate]
    aliases: ["contractnli:nda-19"]

  - id: no-solicitation
    title: No poaching
    category: Conduct
    severity: low
    subject: recipient
    kind: prohibition
    on_silence: ask
    text: The recipient must not solicit the discloser's employees or other representatives.
    question: Is the recipient barred from soliciting or hiring the discloser's people?
    satisfied_when: Soliciting, enticing or hiring the discloser's staff, or approaching its contacts, is barred.
    violated_when: The recipient is free to solicit the discloser's people.
    fix: For twelve months the Recipient must not invite any employee of the Discloser to leave their job.
    cues:
      - [solicit, entice, poach, hire, induce, circumvent, recruit]
      - [employee, personnel, staff, officer, contact, customer]
    aliases: ["contractnli:nda-18"]
